#pragma once

#include <cstddef>
#include <string_view>

#include "graph/graph.hpp"

namespace searchlight::graph {

constexpr std::size_t kLongestText = 100'000'000;
constexpr std::size_t kLongestLine = 10'000;
/// Far below where the sum of a path's costs could overflow.
constexpr double kLargestNumber = 1e100;

/// Reads the graph text of docs/graph-text.md, or throws an InputError. A start and goals are
/// optional here, because not every use of a graph needs them.
Graph read_graph_text(std::string_view text);

/// The same for a graph that is still being drawn, and so may have no node yet.
Graph read_graph_draft(std::string_view text);

}  // namespace searchlight::graph
