#include "route/graph_search.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "route/best_first.hpp"
#include "route/bidirectional.hpp"
#include "route/bounded.hpp"
#include "route/recorder.hpp"

namespace searchlight::route {
namespace {

using Node = SearchTree::Node;

/// The observer of an untraced search on a graph.
struct Unrecorded : Silent {
  void started(Node /*root*/, std::optional<Decimal> /*bound*/) {}
  void held_back(Node /*node*/) {}
  void cut_off(Node /*node*/, Decimal /*bound*/) {}
  void joined(Node /*node*/, std::optional<Node> /*other*/, Decimal /*cost*/, bool /*is_best*/) {}
  void settled(Decimal /*ahead*/, Decimal /*behind*/) {}
};

/// Adds to an observer the noting of the expansion order and of the frontier's size.
template <class Observer>
struct Tally : Observer {
  void started(Node root, std::optional<Decimal> bound = std::nullopt) {
    grow();
    Observer::started(root, bound);
  }

  void selected(Node node) {
    --waiting;
    result.expanded.push_back(node);
    Observer::selected(node);
  }

  void generated(Node parent, SearchTree::State state, Decimal g, const Admission<Node>& child) {
    if (child.added() && child.verdict != Verdict::kReplaces) grow();
    Observer::generated(parent, state, g, child);
  }

  /// Under any other pruning, a dropped entry was counted out when it was replaced.
  void dropped(Node node) {
    if (pruning == Pruning::kClosed) --waiting;
    Observer::dropped(node);
  }

  void cut_off(Node node, Decimal bound) {
    --waiting;
    Observer::cut_off(node, bound);
  }

  void grow() { result.largest_frontier = std::max(result.largest_frontier, ++waiting); }

  SearchResult& result;
  Pruning pruning;
  std::size_t waiting = 0;
};

class GraphSearch {
 public:
  GraphSearch(const graph::Graph& graph, const GraphProblem& problem,
              const Conventions& conventions, std::size_t capacity)
      : graph_(graph),
        conventions_(conventions),
        problem_(problem),
        tree_(problem_.state_count(), conventions, capacity),
        order_(problem_, tree_, conventions) {}

  template <class Observer>
  SearchResult run(Budget& budget, Observer observer) {
    SearchResult result;
    Tally<Observer> tally{std::move(observer), result, conventions_.pruning_in_force()};
    if (conventions_.algorithm == Algorithm::kBidirectional) {
      from_both_ends(budget, tally, result);
    } else {
      const Outcome<Node> outcome = from_the_start(budget, tally);
      result.status = outcome.status;
      if (outcome.status == Status::kFound) set_route(result, outcome.goal);
    }
    result.tree.reserve(tree_.size());
    for (Node node = 0; node < tree_.size(); ++node) {
      result.tree.push_back(describe(node));
    }
    return result;
  }

  Recorder recorder(std::vector<Event>& events) const { return {tree_, order_, events}; }

  std::vector<std::uint32_t> ranks() const {
    std::vector<NodeOrder::Key> keys;
    keys.reserve(tree_.size());
    for (Node node = 0; node < tree_.size(); ++node) {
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
  Outcome<Node> from_the_start(Budget& budget, auto& observer) {
    const GoalTest goal_test = conventions_.goal_test_in_force();
    BoundedSearch bounded(problem_, tree_, goal_test, budget, observer);
    TreeFrontier frontier(order_);
    switch (conventions_.algorithm) {
      case Algorithm::kIterativeDeepening:
        return bounded.iterative_deepening();
      case Algorithm::kIdaStar:
        return bounded.ida_star();
      case Algorithm::kBranchAndBound:
        return bounded.branch_and_bound();
      default:
        return best_first(problem_, tree_, frontier, goal_test, budget, observer);
    }
  }

  void from_both_ends(Budget& budget, auto& observer, SearchResult& result) {
    const GraphProblem backward = GraphProblem::from_goals(graph_, conventions_.successors);
    BidirectionalSearch search(problem_, backward, tree_, order_, observer);
    result.status = search.run(budget);
    if (result.status != Status::kFound) return;

    const Meeting meeting = search.best().value();
    set_route(result, meeting.forward);
    result.cost = meeting.cost;
    for (Node node = meeting.backward; node != SearchTree::kNone; node = tree_.parent(node)) {
      result.path.push_back(node);
      if (node != meeting.backward) result.route.push_back(tree_.state(node));
    }
  }

  void set_route(SearchResult& result, Node end) const {
    result.cost = tree_.cost(end);
    result.path = tree_.path_to(end);
    for (const Node node : result.path) {
      result.route.push_back(tree_.state(node));
    }
  }

  TreeNode describe(Node node) const {
    const Node parent = tree_.parent(node);
    return {.state = tree_.state(node),
            .parent = parent == SearchTree::kNone ? std::nullopt : std::optional(parent),
            .g = tree_.cost(node),
            .h = problem_.heuristic(tree_.state(node)),
            .f = order_.measure(node),
            .backward = tree_.is_backward(node)};
  }

  const graph::Graph& graph_;
  Conventions conventions_;
  const GraphProblem& problem_;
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
    const TreeNode& child = tree[node];
    if (!child.parent) continue;
    const TreeNode& parent = tree[*child.parent];
    const auto [first, last] =
        by_ends.equal_range(child.backward ? std::pair(child.state, parent.state)
                                           : std::pair(parent.state, child.state));
    const auto taken = std::find_if(first, last, [&](const auto& entry) {
      return parent.g + graph.edges()[entry.second].cost == child.g;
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
  // Those that start again, or go on past a goal, expand many times more than the rest, but end.
  constexpr std::uint64_t kForBoundedSearches = 1'000'000;
  const Pruning pruning = conventions.pruning_in_force();
  if (pruning == Pruning::kNone) return kForSmallGraphs;
  if (is_bounded(conventions.algorithm)) return kForBoundedSearches;
  return std::max(kForSmallGraphs,
                  pruning == Pruning::kCycle ? 0 : kForEachState * graph.nodes().size());
}

SearchResult search(const graph::Graph& graph, const Conventions& conventions, Budget& budget) {
  return search(graph, GraphProblem(graph, conventions.successors), conventions, budget);
}

SearchResult search(const graph::Graph& graph, const GraphProblem& problem,
                    const Conventions& conventions, Budget& budget) {
  return GraphSearch(graph, problem, conventions, kMostTreeNodes).run(budget, Unrecorded{});
}

Trace trace(const graph::Graph& graph, const Conventions& conventions, Budget& budget) {
  Trace trace;
  const GraphProblem problem(graph, conventions.successors);
  GraphSearch search(graph, problem, conventions, kMostTracedNodes);
  trace.result = search.run(budget, search.recorder(trace.events));
  trace.ranks = search.ranks();
  trace.edges = edges_taken(graph, trace.result.tree);
  return trace;
}

}  // namespace searchlight::route
