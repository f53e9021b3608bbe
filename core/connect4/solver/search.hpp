#pragma once

#include <cstddef>

#include "base/budget.hpp"
#include "connect4/solver/position.hpp"
#include "connect4/solver/score.hpp"
#include "connect4/solver/table.hpp"

namespace searchlight::connect4 {

/// Where a search keeps what it has found. Late positions are many, cheap and soon irrelevant, so
/// they go to a table of their own that fits in the processor's cache.
struct Tables {
  static constexpr std::size_t kEndgameBytes = std::size_t{512} * 1024;

  Table& main;
  Table& endgame;
};

// Both calls spend a step for each position at which the search branches, and throw a LimitError
// when the budget runs out. The tables stay valid, so that a later call profits from the work.

/// Whether the score is `target` or more, which is much cheaper to learn than the score.
bool reaches(const Position& position, Score target, Tables tables, Budget& budget);

Score exact_score(const Position& position, Tables tables, Budget& budget);

}  // namespace searchlight::connect4
