#include "route/graph_problem.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "base/errors.hpp"
#include "graph/name_order.hpp"

namespace searchlight::route {
namespace {

void require_goal(const graph::Graph& graph) {
  if (graph.goals.empty()) throw InputError("The graph has no goal. Add a line such as “goal B”.");
}

void visit_arcs(const graph::Graph& graph, auto visit) {
  for (const graph::Edge& edge : graph.edges()) {
    visit(edge.from, edge.to, edge.cost);
    if (!edge.one_way && edge.from != edge.to) visit(edge.to, edge.from, edge.cost);
  }
}

}  // namespace

void GraphProblem::list_steps(auto for_each_arc, Successors order) {
  first_step_.assign(state_count() + 1, 0);
  for_each_arc([&](State from, State /*to*/, Cost /*cost*/) { ++first_step_[from + 1]; });
  std::partial_sum(first_step_.begin(), first_step_.end(), first_step_.begin());

  steps_.resize(first_step_.back());
  std::vector<std::uint32_t> next_step = first_step_;
  for_each_arc([&](State from, State to, Cost cost) { steps_[next_step[from]++] = {to, cost}; });
  if (order != Successors::kListed) sort_steps(order);
}

GraphProblem::GraphProblem(const graph::Graph& graph, std::size_t state_count)
    : is_goal_(state_count), h_(state_count), ranks_(graph::alphabetical_ranks(graph)) {
  ranks_.resize(state_count);
}

GraphProblem::GraphProblem(const graph::Graph& graph, Successors order)
    : GraphProblem(graph, graph.nodes().size()) {
  if (!graph.start) throw InputError("The graph has no start. Add a line such as “start A”.");
  require_goal(graph);
  start_ = *graph.start;
  for (const State goal : graph.goals) {
    is_goal_[goal] = true;
  }
  std::ranges::transform(graph.nodes(), h_.begin(), &graph::Node::h);
  list_steps([&](auto visit) { visit_arcs(graph, visit); }, order);
}

GraphProblem GraphProblem::from_goals(const graph::Graph& graph, Successors order) {
  require_goal(graph);
  GraphProblem problem(graph, graph.nodes().size() + 1);
  problem.start_ = static_cast<State>(graph.nodes().size());
  const std::set<State> goals(graph.goals.begin(), graph.goals.end());
  const auto for_each_arc = [&](auto visit) {
    visit_arcs(graph, [&](State from, State to, Cost cost) { visit(to, from, cost); });
    for (const State goal : goals) {
      visit(problem.start_, goal, Cost());
    }
  };
  problem.list_steps(for_each_arc, order);
  return problem;
}

void GraphProblem::sort_steps(Successors order) {
  for (State state = 0; state < state_count(); ++state) {
    const std::span steps(steps_.data() + first_step_[state],
                          steps_.data() + first_step_[state + 1]);
    std::ranges::stable_sort(steps, {}, [&](const auto& step) { return ranks_[step.state]; });
    if (order == Successors::kReverse) std::ranges::reverse(steps);
  }
}

}  // namespace searchlight::route
