#pragma once

#include <cstdint>
#include <optional>

#include "base/names.hpp"

// The choices on which courses differ. docs/routes.md defines each.

namespace searchlight::route {

enum class Algorithm : std::uint8_t {
  kAStar,
  kUniformCost,
  kGreedy,
  kWeightedAStar,
  kBreadthFirst,
  kDepthFirst,
  kIterativeDeepening,
  kIdaStar,
  kBranchAndBound,
  kBidirectional,
};
constexpr auto names_of(Algorithm /*tag*/) {
  return names("astar", "ucs", "greedy", "weighted-astar", "bfs", "dfs", "iddfs", "idastar",
               "branch-and-bound", "bidirectional");
}

enum class Pruning : std::uint8_t { kReached, kNone, kCycle, kClosed };
constexpr auto names_of(Pruning /*tag*/) {
  return names("reached", "none", "cycle", "closed");
}

enum class Ties : std::uint8_t { kAlphabetical, kFifo, kLifo, kLowH };
constexpr auto names_of(Ties /*tag*/) {
  return names("alphabetical", "fifo", "lifo", "low-h");
}

enum class GoalTest : std::uint8_t { kExpand, kGenerate };
constexpr auto names_of(GoalTest /*tag*/) {
  return names("expand", "generate");
}

enum class Successors : std::uint8_t { kAlphabetical, kReverse, kListed };
constexpr auto names_of(Successors /*tag*/) {
  return names("alphabetical", "reverse", "listed");
}

/// Depth-first within a bound, which is raised or lowered as the search goes.
constexpr bool is_bounded(Algorithm algorithm) {
  return algorithm == Algorithm::kIterativeDeepening || algorithm == Algorithm::kIdaStar ||
         algorithm == Algorithm::kBranchAndBound;
}

constexpr bool goes_deep(Algorithm algorithm) {
  return algorithm == Algorithm::kDepthFirst || is_bounded(algorithm);
}

/// A queue or a stack leaves nothing to choose.
constexpr bool has_ties(Algorithm algorithm) {
  return algorithm != Algorithm::kBreadthFirst && !goes_deep(algorithm);
}

constexpr bool ignores_costs(Algorithm algorithm) {
  return algorithm == Algorithm::kBreadthFirst || algorithm == Algorithm::kDepthFirst ||
         algorithm == Algorithm::kIterativeDeepening;
}

struct Conventions {
  Algorithm algorithm = Algorithm::kAStar;
  std::optional<Pruning> pruning = std::nullopt;  ///< By default, the algorithm's usual one.
  Ties ties = Ties::kAlphabetical;
  GoalTest goal_test = GoalTest::kExpand;
  Successors successors = Successors::kAlphabetical;
  std::optional<double> weight = std::nullopt;  ///< On h, in A* and weighted A*.

  /// Bidirectional search knows where its halves meet by their tables of reached states.
  constexpr Pruning pruning_in_force() const {
    if (algorithm == Algorithm::kBidirectional) return Pruning::kReached;
    if (algorithm == Algorithm::kDepthFirst) return pruning.value_or(Pruning::kClosed);
    return pruning.value_or(is_bounded(algorithm) ? Pruning::kCycle : Pruning::kReached);
  }

  /// Branch and bound, and bidirectional search, do not end at a goal.
  constexpr GoalTest goal_test_in_force() const {
    const bool goes_on =
        algorithm == Algorithm::kBranchAndBound || algorithm == Algorithm::kBidirectional;
    return goes_on ? GoalTest::kExpand : goal_test;
  }

  constexpr double weight_in_force() const {
    if (algorithm == Algorithm::kWeightedAStar) return weight.value_or(2);
    return algorithm == Algorithm::kAStar ? weight.value_or(1) : 1;
  }
};

}  // namespace searchlight::route
