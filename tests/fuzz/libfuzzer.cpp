// One libFuzzer program for all targets. The environment says which to run.

#include <cstdint>
#include <cstdlib>

#include "target.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace searchlight::fuzz;
  static const char* const name = std::getenv("FUZZ_TARGET");
  static const Target target = targets().at(name == nullptr ? "" : name);
  feed(target, {reinterpret_cast<const char*>(data), size});
  return 0;
}
