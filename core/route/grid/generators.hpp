#pragma once

#include <cstdint>

#include "base/names.hpp"
#include "route/grid/map.hpp"

namespace searchlight::grid {

enum class Layout : std::uint8_t { kMaze, kRooms, kCaves, kEmpty };
constexpr auto names_of(Layout /*tag*/) {
  return names("maze", "rooms", "caves", "empty");
}

inline constexpr int kShortestGeneratedSide = 5;

/// A map in which every open cell can be reached from every other. Its features grow with its
/// size, so that they can still be seen when the whole of it is on a screen.
Map generate(Layout layout, int width, int height, std::uint64_t seed);

}  // namespace searchlight::grid
