#pragma once

#include <cstdint>

#include "base/names.hpp"

// The choices on which courses differ. docs/routes.md defines each.

namespace searchlight::route {

enum class Algorithm : std::uint8_t { kAStar, kUniformCost, kGreedy };
constexpr auto names_of(Algorithm /*tag*/) {
  return names("astar", "ucs", "greedy");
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

struct Conventions {
  Algorithm algorithm = Algorithm::kAStar;
  Pruning pruning = Pruning::kReached;
  Ties ties = Ties::kAlphabetical;
  GoalTest goal_test = GoalTest::kExpand;
  Successors successors = Successors::kAlphabetical;
};

}  // namespace searchlight::route
