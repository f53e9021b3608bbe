#pragma once

#include <cstdint>

#include "base/names.hpp"

namespace searchlight::wasm {

/// Who moves at the root of a game tree.
enum class Side : std::uint8_t { kMax, kMin };
constexpr auto names_of(Side /*tag*/) {
  return names("max", "min");
}

}  // namespace searchlight::wasm
