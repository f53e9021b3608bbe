#pragma once

#include <vector>

#include "tour/chained/weights.hpp"

namespace searchlight::tour::chained {

/// Takes edges shortest first, skipping any that would close a loop or give a node a third.
/// The `pairs` are tried first, and then those between the loose ends.
Order greedy_tour(const Weights& weights, const std::vector<Pair>& pairs);

}  // namespace searchlight::tour::chained
