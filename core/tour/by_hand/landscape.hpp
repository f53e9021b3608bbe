#pragma once

#include <cstdint>
#include <vector>

#include "tour/neighbourhoods.hpp"

namespace searchlight::tour {

constexpr int kMostLandscapeCities = 10;
/// Every order of seven cities.
constexpr int kMostLandscapePaths = 5040;

/// Every path of an instance, and where steepest descent leads from each. Paths refer to each other
/// by their places in `spots`.
struct Landscape {
  struct Spot {
    Path path;
    std::vector<int> neighbours;
    /// Its own place, if it is a local minimum.
    int next;
    /// The local minimum at which a climb from here ends.
    int basin;
  };

  /// Cheapest first, and equal costs alphabetically.
  std::vector<Spot> spots;
  /// Paths or not.
  std::int64_t orders;
  /// The number of paths from which a climb ends at the lowest cost of all.
  int reach_best;
};

/// Throws a LimitError past either limit.
Landscape landscape_of(const Instance& instance, MoveKind moves);

}  // namespace searchlight::tour
