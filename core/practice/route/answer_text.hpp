#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "graph/graph.hpp"
#include "practice/route/figures.hpp"

namespace searchlight::practice {

constexpr std::size_t kLongestAnswer = 50'000;
constexpr std::size_t kMostWrittenNodes = 5'000;

struct WrittenNode {
  graph::NodeId state;
  Figures figures;
};

struct WrittenExpansion : WrittenNode {
  std::vector<WrittenNode> children;
};

/// A search as a student wrote it down.
struct WrittenSearch {
  std::vector<WrittenExpansion> expansions;
  bool has_children = false;  ///< Whether it is the whole tree, and not the order alone.
};

/// Reads an expansion order, or a line for each expansion with its children, in the forms of
/// docs/practice.md. Throws an InputError for a word that is no state, or could be several.
WrittenSearch read_search(const graph::Graph& graph, std::string_view text);

/// The states that the text names, in order, with the same freedom.
std::vector<graph::NodeId> read_states(const graph::Graph& graph, std::string_view text);

}  // namespace searchlight::practice
