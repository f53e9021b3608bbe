#pragma once

#include "tour/chained/weights.hpp"

namespace searchlight::tour::chained {

/// Partition crossover (Whitley, Hains and Howe). Two good tours differ in separate patches; this
/// is `base` with the other's way through each patch where that is shorter and keeps it one tour.
Order merge(const Weights& weights, const Order& base, const Order& other, double tolerance);

}  // namespace searchlight::tour::chained
