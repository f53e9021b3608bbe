#include "graph/graph.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"

namespace searchlight::graph {

NodeId Graph::node_named(std::string_view name) {
  if (const std::optional<NodeId> known = find(name)) return *known;
  if (trim(name).empty()) throw InputError("A node's name cannot be empty.");
  if (name.size() > kLongestName) {
    throw InputError(join("The name ", quote(name), " is longer than ", kLongestName, " bytes."));
  }
  if (nodes_.size() == kMostNodes) {
    throw InputError(join("A graph may have at most ", kMostNodes, " nodes."));
  }
  const auto id = static_cast<NodeId>(nodes_.size());
  nodes_.push_back({std::string(name), Decimal(), std::nullopt});
  ids_.emplace(name, id);
  return id;
}

std::optional<NodeId> Graph::find(std::string_view name) const {
  const auto found = ids_.find(name);
  return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

void Graph::add_edge(Edge edge) {
  if (edges_.size() == kMostEdges) {
    throw InputError(join("A graph may have at most ", kMostEdges, " edges."));
  }
  edges_.push_back(edge);
}

}  // namespace searchlight::graph
