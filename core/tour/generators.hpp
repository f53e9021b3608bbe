#pragma once

#include <cstdint>
#include <string>

#include "base/names.hpp"

namespace searchlight::tour {

enum class Pattern : std::uint8_t { kUniform, kClusters, kGrid, kRings };
constexpr auto names_of(Pattern /*tag*/) {
  return names("uniform", "clusters", "grid", "rings");
}

/// The TSPLIB text of seeded cities in a square.
std::string generate(Pattern pattern, int cities, std::uint64_t seed);

}  // namespace searchlight::tour
