#include "route/graph_problem.hpp"

#include <algorithm>
#include <numeric>

#include "base/errors.hpp"
#include "graph/name_order.hpp"

namespace searchlight::route {
namespace {

void for_each_arc(const graph::Graph& graph, auto visit) {
  for (const graph::Edge& edge : graph.edges()) {
    visit(edge.from, edge.to, edge.cost);
    if (!edge.one_way && edge.from != edge.to) visit(edge.to, edge.from, edge.cost);
  }
}

}  // namespace

GraphProblem::GraphProblem(const graph::Graph& graph, Successors order)
    : graph_(graph), is_goal_(graph.nodes().size()), ranks_(graph::alphabetical_ranks(graph)) {
  if (!graph.start) throw InputError("The graph has no start. Add a line such as “start A”.");
  if (graph.goals.empty()) throw InputError("The graph has no goal. Add a line such as “goal B”.");
  start_ = *graph.start;
  for (const State goal : graph.goals) {
    is_goal_[goal] = true;
  }
  list_steps();
  if (order != Successors::kListed) sort_steps(order);
}

void GraphProblem::list_steps() {
  first_step_.assign(state_count() + 1, 0);
  for_each_arc(graph_, [&](State from, State /*to*/, Cost /*cost*/) { ++first_step_[from + 1]; });
  std::partial_sum(first_step_.begin(), first_step_.end(), first_step_.begin());

  steps_.resize(first_step_.back());
  std::vector<std::uint32_t> next_step = first_step_;
  for_each_arc(graph_,
               [&](State from, State to, Cost cost) { steps_[next_step[from]++] = {to, cost}; });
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
