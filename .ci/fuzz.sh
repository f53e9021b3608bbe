# shellcheck shell=bash
# Runs libFuzzer on the parsers: see docs/building.md.

FUZZ_CLANG_VERSION=21

build_fuzzer() {
  need_cmake
  conda_install fuzzer "clangxx=$FUZZ_CLANG_VERSION" "compiler-rt=$FUZZ_CLANG_VERSION" ||
    fail "Fuzzing needs Clang from conda-forge. Install micromamba, mamba or conda, then run this again."
  say "Building the fuzzer"
  cmake --preset fuzz -DCMAKE_CXX_COMPILER="$CACHE/fuzzer/bin/clang++" --log-level=WARNING >/dev/null
  cmake --build build/fuzz --target fuzzer --parallel "$(processors)"
}

# fuzz [SECONDS [TARGET...]]: a finding stops the run, and its input is left in build/fuzz/findings.
fuzz() {
  local seconds=${1:-600} target
  [ $# -eq 0 ] || shift
  [ $# -gt 0 ] || set -- tests/fuzz/samples/*
  build_fuzzer
  for target in "${@##*/}"; do
    say "Fuzzing $target for $seconds seconds"
    mkdir -p "build/fuzz/corpus/$target" build/fuzz/findings
    FUZZ_TARGET=$target build/fuzz/tests/fuzz/fuzzer "build/fuzz/corpus/$target" \
      "tests/fuzz/samples/$target" -max_total_time="$seconds" -max_len=1024 -timeout=30 \
      -verbosity=0 -print_final_stats=1 -artifact_prefix="build/fuzz/findings/$target-"
  done
}
