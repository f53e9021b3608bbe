#include "route/graph_search.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "route/best_first.hpp"
#include "route/recorder.hpp"

namespace searchlight::route {
namespace {

/// Adds to an observer the noting of the expansion order.
template <class Observer>
struct NotingOrder : Observer {
  void selected(SearchTree::Node node) {
    expanded.push_back(node);
    Observer::selected(node);
  }

  std::vector<SearchTree::Node>& expanded;
};

class GraphSearch {
 public:
  GraphSearch(const graph::Graph& graph, const Conventions& conventions, std::size_t capacity)
      : conventions_(conventions),
        problem_(graph, conventions.successors),
        tree_(problem_.state_count(), conventions.pruning, capacity),
        order_(problem_, tree_, conventions) {}

  template <class Observer>
  SearchResult run(Budget& budget, Observer observer) {
    SearchResult result;
    TreeFrontier frontier(order_);
    const auto outcome = best_first(problem_, tree_, frontier, conventions_.goal_test, budget,
                                    NotingOrder<Observer>{std::move(observer), result.expanded});
    result.status = outcome.status;
    if (outcome.status == Status::kFound) result.path = tree_.path_to(outcome.goal);
    result.tree.reserve(tree_.size());
    for (SearchTree::Node node = 0; node < tree_.size(); ++node) {
      result.tree.push_back(describe(node));
    }
    return result;
  }

  Recorder recorder(std::vector<Event>& events) const { return {tree_, order_, events}; }

  std::vector<std::uint32_t> ranks() const {
    std::vector<NodeOrder::Key> keys;
    keys.reserve(tree_.size());
    for (SearchTree::Node node = 0; node < tree_.size(); ++node) {
      keys.push_back(order_.key_of(node));
    }
    std::ranges::sort(keys);
    std::vector<std::uint32_t> ranks(keys.size());
    for (std::uint32_t rank = 0; rank < keys.size(); ++rank) {
      ranks[keys[rank].node] = rank;
    }
    return ranks;
  }

 private:
  TreeNode describe(SearchTree::Node node) const {
    const SearchTree::Node parent = tree_.parent(node);
    return {.state = tree_.state(node),
            .parent = parent == SearchTree::kNone ? std::nullopt : std::optional(parent),
            .g = tree_.cost(node),
            .h = problem_.heuristic(tree_.state(node)),
            .f = order_.key_of(node).priority};
  }

  Conventions conventions_;
  GraphProblem problem_;
  SearchTree tree_;
  NodeOrder order_;
};

/// Of parallel edges, the first whose cost fits.
std::vector<std::optional<std::uint32_t>> edges_taken(const graph::Graph& graph,
                                                      const std::vector<TreeNode>& tree) {
  std::multimap<std::pair<graph::NodeId, graph::NodeId>, std::uint32_t> by_ends;
  for (std::uint32_t index = 0; index < graph.edges().size(); ++index) {
    const graph::Edge& edge = graph.edges()[index];
    by_ends.emplace(std::pair(edge.from, edge.to), index);
    if (!edge.one_way) by_ends.emplace(std::pair(edge.to, edge.from), index);
  }
  std::vector<std::optional<std::uint32_t>> edges(tree.size());
  for (std::size_t node = 0; node < tree.size(); ++node) {
    if (!tree[node].parent) continue;
    const TreeNode& parent = tree[*tree[node].parent];
    const auto [first, last] = by_ends.equal_range({parent.state, tree[node].state});
    const auto taken = std::find_if(first, last, [&](const auto& entry) {
      return parent.g + graph.edges()[entry.second].cost == tree[node].g;
    });
    if (taken != last) edges[node] = taken->second;
  }
  return edges;
}

}  // namespace

std::uint64_t default_max_expansions(const graph::Graph& graph, const Conventions& conventions) {
  constexpr std::uint64_t kForSmallGraphs = 10'000;
  // An inconsistent h can have a state expanded several times.
  constexpr std::uint64_t kForEachState = 10;
  const bool remembers_states =
      conventions.pruning == Pruning::kReached || conventions.pruning == Pruning::kClosed;
  return std::max(kForSmallGraphs, remembers_states ? kForEachState * graph.nodes().size() : 0);
}

SearchResult search(const graph::Graph& graph, const Conventions& conventions, Budget& budget) {
  return GraphSearch(graph, conventions, kMostTreeNodes).run(budget, Silent{});
}

Trace trace(const graph::Graph& graph, const Conventions& conventions, Budget& budget) {
  Trace trace;
  GraphSearch search(graph, conventions, kMostTracedNodes);
  trace.result = search.run(budget, search.recorder(trace.events));
  trace.ranks = search.ranks();
  trace.edges = edges_taken(graph, trace.result.tree);
  return trace;
}

}  // namespace searchlight::route
