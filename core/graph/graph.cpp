#include "graph/graph.hpp"

#include <functional>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace searchlight::graph {
namespace {

std::uint32_t hash_of(std::string_view name) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
}

}  // namespace

NodeId Graph::node_named(std::string_view name) {
  const std::uint32_t hash = hash_of(name);
  Slot& slot = index_[slot_of(name, hash)];
  if (slot.node != kNoNode) return slot.node;
  if (trim(name).empty()) throw InputError("A node's name cannot be empty.");
  if (name.size() > kLongestName) {
    throw InputError(join("The name ", quote(name), " is longer than ", kLongestName, " bytes."));
  }
  if (nodes_.size() == kMostNodes) {
    throw InputError(join("A graph may have at most ", kMostNodes, " nodes."));
  }
  const auto id = static_cast<NodeId>(nodes_.size());
  nodes_.push_back({std::string(name), Decimal(), std::nullopt});
  slot = {hash, id};
  if (2 * nodes_.size() > index_.size()) grow_index();
  return id;
}

std::optional<NodeId> Graph::find(std::string_view name) const {
  const NodeId id = index_[slot_of(name, hash_of(name))].node;
  return id == kNoNode ? std::nullopt : std::optional(id);
}

std::size_t Graph::slot_of(std::string_view name, std::uint32_t hash) const {
  const std::size_t mask = index_.size() - 1;
  for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
    const Slot& slot = index_[at];
    if (slot.node == kNoNode || (slot.hash == hash && nodes_[slot.node].name == name)) return at;
  }
}

void Graph::grow_index() {
  const std::vector<Slot> old = std::exchange(index_, std::vector<Slot>(2 * index_.size()));
  const std::size_t mask = index_.size() - 1;
  // The names are known to differ, and looking at each would miss the cache.
  for (const Slot& slot : old) {
    if (slot.node == kNoNode) continue;
    std::size_t at = slot.hash & mask;
    while (index_[at].node != kNoNode) {
      at = (at + 1) & mask;
    }
    index_[at] = slot;
  }
}

void Graph::add_edge(Edge edge) {
  if (edges_.size() == kMostEdges) {
    throw InputError(join("A graph may have at most ", kMostEdges, " edges."));
  }
  edges_.push_back(edge);
}

}  // namespace searchlight::graph
