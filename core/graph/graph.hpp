#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/decimal.hpp"

namespace searchlight::graph {

/// Nodes are numbered from 0 in the order in which they were first named.
using NodeId = std::uint32_t;

constexpr std::size_t kMostNodes = 2'000'000;
constexpr std::size_t kMostEdges = 4'000'000;
constexpr std::size_t kLongestName = 200;

/// Where a node is drawn; y grows downward. Not in the units of the costs.
struct Point {
  double x;
  double y;

  friend constexpr bool operator==(Point, Point) = default;
};
void fields_of(Point& point, auto& list) {
  list("x", point.x);
  list("y", point.y);
}

struct Node {
  std::string name;
  Decimal h;
  std::optional<Point> at;
};
void fields_of(Node& node, auto& list) {
  list("name", node.name);
  list("h", node.h);
  list("at", node.at);
}

struct Edge {
  NodeId from;
  NodeId to;
  Decimal cost;
  bool one_way;
};
void fields_of(Edge& edge, auto& list) {
  list("from", edge.from);
  list("to", edge.to);
  list("cost", edge.cost);
  list("oneWay", edge.one_way);
}

/// A weighted graph as its author gave it: edges keep their order, and may be parallel or loops.
class Graph {
 public:
  /// The node with this name, added if it is new. Throws an InputError past a limit.
  NodeId node_named(std::string_view name);
  std::optional<NodeId> find(std::string_view name) const;
  void add_edge(Edge edge);
  void reserve_edges(std::size_t count) { edges_.reserve(count); }

  Node& node(NodeId id) { return nodes_[id]; }
  const Node& node(NodeId id) const { return nodes_[id]; }
  const std::vector<Node>& nodes() const { return nodes_; }
  const std::vector<Edge>& edges() const { return edges_; }

  std::optional<NodeId> start;
  std::vector<NodeId> goals;

 private:
  static constexpr NodeId kNoNode = UINT32_MAX;

  struct Slot {
    std::uint32_t hash = 0;
    NodeId node = kNoNode;
  };

  /// The slot that holds this name, or the free one where it belongs.
  std::size_t slot_of(std::string_view name, std::uint32_t hash) const;
  void grow_index();

  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  /// Nodes by name, with linear probing: reading a large graph is mostly looking names up, and
  /// std::unordered_map follows two more pointers for each. A power of two long, at most half full.
  std::vector<Slot> index_ = std::vector<Slot>(16);
};
void fields_of(Graph& graph, auto& list) {
  list.name("Graph", "Edges, the start and the goals refer to nodes by their index.");
  list("nodes", graph.nodes());
  list("edges", graph.edges());
  list("start", graph.start);
  list("goals", graph.goals);
}

}  // namespace searchlight::graph
