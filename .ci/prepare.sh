#!/usr/bin/env bash
# npm runs this before it packs, and when it installs from a git address.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# It also runs it after fetching this checkout's own packages, which is no reason to build.
if [[ ${npm_command:-} =~ ^(install|ci)$ && ${INIT_CWD:-} -ef . ]]; then exit 0; fi

# These are the options of the npm outside, and would misdirect the one that ./run starts.
unset npm_config_{global,location,prefix,dry_run,omit,json} NODE_ENV
# npm pack prints the name of the tarball, and nothing may come before it.
exec ./run build >&2
