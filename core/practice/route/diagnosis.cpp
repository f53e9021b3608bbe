#include "practice/route/diagnosis.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "base/errors.hpp"
#include "route/graph_problem.hpp"

namespace searchlight::practice {
namespace {

using route::Algorithm;
using route::Conventions;
using Extent = Explanation::Extent;

/// The options that differ, one bit each. Of equally many changes, the smaller number is the
/// likelier slip: a convention before another algorithm.
unsigned differences(const Conventions& asked, const Conventions& other) {
  const std::array differs = {
      asked.ties != other.ties, asked.goal_test_in_force() != other.goal_test,
      asked.pruning_in_force() != other.pruning, asked.successors != other.successors,
      asked.algorithm != other.algorithm};
  unsigned bits = 0;
  for (std::size_t option = 0; option < differs.size(); ++option) {
    bits |= (differs[option] ? 1U : 0U) << option;
  }
  return bits;
}

/// Replaces each set by one for every value of an option, where `applies` to its algorithm.
template <Named Option>
void vary(std::vector<Conventions>& sets, auto member, auto applies) {
  std::vector<Conventions> varied;
  for (Conventions set : sets) {
    if (!applies(set.algorithm)) {
      varied.push_back(set);
      continue;
    }
    for (std::size_t value = 0; value < names_of(Option{}).size(); ++value) {
      set.*member = static_cast<Option>(value);
      varied.push_back(set);
    }
  }
  sets = varied;
}

/// An option that an algorithm ignores keeps the value that was asked for.
std::vector<Conventions> every_set(Conventions asked) {
  using enum Algorithm;
  asked.pruning = asked.pruning_in_force();
  asked.goal_test = asked.goal_test_in_force();
  std::vector<Conventions> sets = {asked};
  const auto always = [](Algorithm /*algorithm*/) { return true; };
  vary<Algorithm>(sets, &Conventions::algorithm, always);
  vary<route::Pruning>(sets, &Conventions::pruning,
                       [](Algorithm a) { return a != kBidirectional; });
  vary<route::Ties>(sets, &Conventions::ties, route::has_ties);
  vary<route::GoalTest>(sets, &Conventions::goal_test,
                        [](Algorithm a) { return a != kBidirectional && a != kBranchAndBound; });
  vary<route::Successors>(sets, &Conventions::successors, always);
  for (Conventions& set : sets) {
    if (set.algorithm != asked.algorithm) set.weight = std::nullopt;
  }
  std::ranges::stable_sort(sets, {}, [&](const Conventions& set) {
    const unsigned bits = differences(asked, set);
    return std::pair(std::popcount(bits), bits);
  });
  return sets;
}

/// Most searches part from the order at once, so each is tried on a little of it first.
Explanation compare(const SearchTask& task, const route::GraphProblem& problem,
                    const Order& order) {
  constexpr std::uint64_t kFirstTry = 16;
  const std::uint64_t most = std::min<std::uint64_t>(task.expansion_limit(), order.size() + 1);
  for (std::uint64_t steps = kFirstTry;; steps *= 4) {
    Budget budget({.steps = std::min(steps, most)});
    const route::SearchResult result = route::search(task.graph, problem, task.conventions, budget);
    const Order expanded = order_of(result);
    const auto agreed =
        static_cast<std::size_t>(std::ranges::mismatch(expanded, order).in1 - expanded.begin());
    const bool is_borne_out = agreed == expanded.size();
    if (is_borne_out && budget.exhausted() && steps < most) continue;

    const bool adds_goal = task.conventions.goal_test_in_force() == route::GoalTest::kGenerate &&
                           !result.route.empty() && order.size() == agreed + 1 &&
                           order.back() == result.route.back();
    Explanation found{task.conventions, 0, Extent::kBeginning, agreed};
    if (is_borne_out && agreed == order.size()) found.extent = Extent::kWhole;
    if (is_borne_out && adds_goal) found.extent = Extent::kWholeAndGoal;
    return found;
  }
}

}  // namespace

Order order_of(const route::SearchResult& result) {
  Order order;
  for (const auto node : result.expanded) {
    order.push_back(result.tree[node].state);
  }
  return order;
}

OrderCheck check_order(const SearchTask& task, const Order& order, Budget& budget) {
  using route::Successors;
  const std::array problems = {route::GraphProblem(task.graph, Successors::kAlphabetical),
                               route::GraphProblem(task.graph, Successors::kReverse),
                               route::GraphProblem(task.graph, Successors::kListed)};
  const auto under = [&](const Conventions& conventions) {
    if (!budget.spend()) throw LimitError("There was no time to try every convention.");
    const auto& problem = problems[static_cast<std::size_t>(conventions.successors)];
    return compare({task.graph, conventions, task.max_expansions}, problem, order);
  };

  OrderCheck check;
  const Explanation asked = under(task.conventions);
  if (asked.extent != Extent::kWhole) check.first_wrong = asked.entries;
  for (const Conventions& conventions : every_set(task.conventions)) {
    Explanation found = under(conventions);
    found.changes = std::popcount(differences(task.conventions, conventions));
    if (found.extent != Extent::kBeginning || found.entries > asked.entries) {
      check.explanations.push_back(found);
    }
  }
  return check;
}

std::vector<Explanation> likeliest(const Conventions& asked, const OrderCheck& check) {
  constexpr std::size_t kMostTold = 3;
  constexpr int kEntriesForAChange = 2;
  if (!check.first_wrong) return {};
  const auto merit = [&](const Explanation& found) {
    const int gained = static_cast<int>(found.entries - *check.first_wrong);
    const int for_ending = found.extent == Extent::kBeginning ? 0 : 2 * kEntriesForAChange + 1;
    const int for_algorithm = found.conventions.algorithm == asked.algorithm ? 0 : 1;
    return gained + for_ending - for_algorithm -
           kEntriesForAChange * std::max(0, found.changes - 1);
  };
  const auto best = std::ranges::max_element(check.explanations, {}, merit);
  if (best == check.explanations.end() || merit(*best) <= 0) return {};

  std::vector<Explanation> told = {*best};
  for (const Explanation& other : std::span(best + 1, check.explanations.end())) {
    const bool is_as_good = other.changes == best->changes && other.extent != Extent::kBeginning;
    if (is_as_good && best->changes == 1 && told.size() < kMostTold) told.push_back(other);
  }
  return told;
}

}  // namespace searchlight::practice
