# shellcheck shell=bash
# Finds or installs Emscripten: one on PATH if it works, else conda-forge's, else the emsdk.

EMSCRIPTEN_VERSION=4.0.9
# conda-forge pairs that Emscripten with Binaryen 117, with which an -O3 link fails.
BINARYEN_VERSION=121

# Settings for Emscripten's commands alone: its PATH hides the system's node, python and clang.
emscripten_environment=()

with_emscripten() { env "${emscripten_environment[@]}" "$@"; }

# A version number is not enough to go by, so this links a small program as the engine is linked.
path_emscripten_works() {
  local version folder mark
  have em++ || return 1
  version=$(em++ -dumpversion 2>/dev/null) || return 1
  if [ "${version%%.*}" != 4 ]; then
    say "The Emscripten on PATH is $version, not 4, so it is passed over"
    return 1
  fi
  mark=$CACHE/works-$(echo "$(command -v em++) $version ${EM_BINARYEN_ROOT:-}" | cksum | cut -d' ' -f1)
  [ ! -e "$mark" ] || return 0
  say "Trying the Emscripten $version on PATH (the first link takes a minute or two)"
  folder=$(mktemp -d)
  echo 'int main() {}' >"$folder/probe.cpp"
  if em++ -O3 -msimd128 -fwasm-exceptions -lembind -Wno-version-check \
    "$folder/probe.cpp" -o "$folder/probe.mjs" >/dev/null 2>&1; then
    mkdir -p "$CACHE" && touch "$mark"
  else
    say "It cannot link with -O3, so it is passed over"
  fi
  rm -rf "$folder"
  [ -e "$mark" ]
}

use_conda_emscripten() {
  local emscripten=emscripten-$EMSCRIPTEN_VERSION binaryen=binaryen-$BINARYEN_VERSION
  conda_install "$emscripten" "emscripten=$EMSCRIPTEN_VERSION" || return 1
  conda_install "$binaryen" "binaryen=$BINARYEN_VERSION" || return 1
  emscripten_environment=("PATH=$CACHE/$emscripten/bin:$PATH" "EM_BINARYEN_ROOT=$CACHE/$binaryen")
}

use_emsdk() {
  local emsdk=$CACHE/emsdk-$EMSCRIPTEN_VERSION
  if [ ! -e "$emsdk/.complete" ]; then
    have git && have python3 || return 1
    say "Installing Emscripten $EMSCRIPTEN_VERSION with the official emsdk into $emsdk"
    rm -rf "$emsdk"
    git clone --quiet --depth 1 --branch "$EMSCRIPTEN_VERSION" \
      https://github.com/emscripten-core/emsdk.git "$emsdk" >&2 &&
      "$emsdk/emsdk" install "$EMSCRIPTEN_VERSION" >&2 &&
      "$emsdk/emsdk" activate "$EMSCRIPTEN_VERSION" >/dev/null &&
      touch "$emsdk/.complete" || return 1
  fi
  emscripten_environment=("PATH=$emsdk/upstream/emscripten:$PATH" "EM_CONFIG=$emsdk/.emscripten")
}

need_emscripten() {
  emscripten_environment=("PATH=$PATH")
  path_emscripten_works || use_conda_emscripten || use_emsdk || fail \
    "Emscripten 4 is needed and could not be installed. With a connection and 3 GB of free disk," \
    "do one of these, then run this again:" \
    "  - install micromamba, mamba or conda, from which it will be installed;" \
    "  - install git and python3, with which the official emsdk will be installed;" \
    "  - put a working Emscripten 4 on PATH (https://emscripten.org/docs/getting_started)."
}

configure_wasm() {
  local compiler
  compiler=$(with_emscripten sh -c 'command -v em++')
  # CMake remembers its toolchain, so a different one needs a fresh start.
  [ "$(cat build/wasm/.compiler 2>/dev/null)" != "$compiler" ] || return 0
  rm -rf build/wasm
  say "The first build with a new Emscripten also compiles its system libraries (a minute or two)"
  with_emscripten emcmake "$(command -v cmake)" --preset wasm --log-level=WARNING >/dev/null
  echo "$compiler" >build/wasm/.compiler
}
