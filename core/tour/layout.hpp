#pragma once

#include <vector>

#include "tour/instance.hpp"

namespace searchlight::tour {

/// Where to draw the cities: where the text puts them; or, for a bare matrix, at points whose
/// distances resemble it; or, for a graph, on a circle.
std::vector<Point> layout_of(const Instance& instance);

}  // namespace searchlight::tour
