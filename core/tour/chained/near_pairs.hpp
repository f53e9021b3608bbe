#pragma once

#include <vector>

#include "tour/chained/weights.hpp"

namespace searchlight::tour::chained {

struct Nearness {
  int nearest;
  /// Nearest neighbours alone never leave a cluster. Those of each quadrant do.
  int in_each_quadrant;
};

/// The edges from each of the nodes to those of them that are near it, shortest first.
std::vector<Pair> near_pairs(const Weights& weights, const Order& nodes, Nearness nearness);

/// Sorts the pairs and drops repeats.
void tidy(std::vector<Pair>& pairs);

inline Pair pair_of(const Weights& weights, City a, City b) {
  return {weights(a, b), std::min(a, b), std::max(a, b)};
}

}  // namespace searchlight::tour::chained
