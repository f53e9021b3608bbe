#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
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

struct Node {
  std::string name;
  Decimal h;
  std::optional<Point> at;
};

struct Edge {
  NodeId from;
  NodeId to;
  Decimal cost;
  bool one_way;
};

/// A weighted graph as its author gave it: edges keep their order, and may be parallel or loops.
class Graph {
 public:
  /// The node with this name, added if it is new. Throws an InputError past a limit.
  NodeId node_named(std::string_view name);
  std::optional<NodeId> find(std::string_view name) const;
  void add_edge(Edge edge);

  Node& node(NodeId id) { return nodes_[id]; }
  const Node& node(NodeId id) const { return nodes_[id]; }
  const std::vector<Node>& nodes() const { return nodes_; }
  const std::vector<Edge>& edges() const { return edges_; }

  std::optional<NodeId> start;
  std::vector<NodeId> goals;

 private:
  struct NameHash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::unordered_map<std::string, NodeId, NameHash, std::equal_to<>> ids_;
};

}  // namespace searchlight::graph
