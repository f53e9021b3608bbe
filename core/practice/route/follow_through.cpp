#include "practice/route/follow_through.hpp"

#include <algorithm>
#include <variant>

#include "practice/route/steered_frontier.hpp"
#include "route/best_first.hpp"

namespace searchlight::practice {
namespace {

FollowedSearch steer(const SearchTask& task, const WrittenSearch& written) {
  const route::GraphProblem problem(task.graph, task.conventions.successors);
  route::SearchTree tree(problem.state_count(), task.conventions, route::kMostTracedNodes);
  const route::NodeOrder order(problem, tree, task.conventions);
  SteeredFrontier frontier(task, tree, order, written);
  Budget budget({.steps = task.expansion_limit()});
  const auto outcome =
      route::best_first(problem, tree, frontier, task.conventions.goal_test, budget, frontier);
  FollowedSearch followed = frontier.followed();
  followed.stops_early = followed.stops_early && outcome.status == route::Status::kUnreachable &&
                         budget.spent() < task.expansion_limit();
  return followed;
}

std::vector<Expansion> expansions_of(const route::Trace& trace) {
  const auto& tree = trace.result.tree;
  std::vector<std::uint32_t> depths;
  depths.reserve(tree.size());
  for (const route::TreeNode& node : tree) {
    depths.push_back(node.parent ? depths[*node.parent] + 1 : 0);
  }
  std::vector<Expansion> expansions;
  for (const route::Event& event : trace.events) {
    if (const auto* selected = std::get_if<route::Selected>(&event)) {
      expansions.push_back({selected->node, tree[selected->node].g, depths[selected->node], {}});
    } else if (const auto* child = std::get_if<route::Generated>(&event)) {
      expansions.back().successors.push_back(
          successor_of(child->state, child->g, child->admission));
    }
  }
  return expansions;
}

/// Pairs the written steps with the right ones by their longest common subsequence.
FollowedSearch align(const route::Trace& trace, const WrittenSearch& written) {
  const std::size_t given = written.expansions.size();
  Order right = order_of(trace.result);
  const std::size_t needed = right.size();
  right.resize(std::min(needed, 2 * given + 1));
  const auto is_same = [&](std::size_t i, std::size_t j) {
    return written.expansions[i].state == right[j];
  };
  std::vector shared(given + 1, std::vector<std::uint16_t>(right.size() + 1));
  for (std::size_t i = given; i-- > 0;) {
    for (std::size_t j = right.size(); j-- > 0;) {
      shared[i][j] = is_same(i, j) ? static_cast<std::uint16_t>(shared[i + 1][j + 1] + 1)
                                   : std::max(shared[i + 1][j], shared[i][j + 1]);
    }
  }

  const std::vector<Expansion> expansions = expansions_of(trace);
  FollowedSearch followed{.steps = std::vector<FollowedStep>(given)};
  std::size_t j = 0;
  for (std::size_t i = 0; i < given && j < right.size();) {
    if (is_same(i, j)) {
      followed.steps[i++] = {StepVerdict::kFollows, "", expansions[j++]};
    } else if (shared[i + 1][j] >= shared[i][j + 1]) {
      followed.steps[i++].verdict = StepVerdict::kWrong;
    } else {
      ++j;
    }
  }
  followed.stops_early = j < needed;
  return followed;
}

}  // namespace

FollowedSearch follow(const SearchTask& task, const route::Trace& right,
                      const WrittenSearch& written) {
  const route::Algorithm algorithm = task.conventions.algorithm;
  const bool has_one_frontier =
      !route::is_bounded(algorithm) && algorithm != route::Algorithm::kBidirectional;
  FollowedSearch followed = has_one_frontier ? steer(task, written) : align(right, written);

  const Order order = order_of(right.result);
  for (std::size_t step = 0; step < std::min(order.size(), followed.steps.size()); ++step) {
    if (written.expansions[step].state != order[step]) break;
    followed.steps[step].verdict = StepVerdict::kRight;
    followed.steps[step].reason.clear();
  }
  return followed;
}

}  // namespace searchlight::practice
