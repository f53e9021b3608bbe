#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/budget.hpp"
#include "push4/engine/evaluation.hpp"
#include "push4/engine/move_order.hpp"
#include "push4/engine/table.hpp"
#include "push4/engine/tree.hpp"

namespace searchlight::push4::engine {

/// Alpha-beta in negamax form, with a transposition table. It is full width: no move is skipped or
/// searched less deeply on a guess, so depth 10 means every line to ten plies.
class Search {
 public:
  Search(const Tree& tree, const Position& root, Budget& budget);

  /// The value of a legal move at the root, `depth` plies deep counting itself, if that is above
  /// `to_beat`; or else some value that is not. Means nothing once the budget is exhausted.
  Value value_of(MoveIndex move, int depth, Value to_beat);

  /// This move and the best play after it, as far as the table remembers.
  std::vector<Move> line_after(MoveIndex move, int depth) const;

 private:
  enum class Bound : std::uint8_t { kLower, kUpper, kExact };
  struct Facts {
    std::int16_t value = 0;
    std::uint8_t depth = 0;
    Bound bound = Bound::kExact;
    std::uint8_t move = kNoMove;
  };
  struct Best {
    Value value;
    MoveIndex move;
  };

  Value negamax(const Position& position, int ply, int depth, Value alpha, Value beta);
  Value last_ply(const Position& position, int ply, Value alpha, Value beta);
  [[gnu::always_inline]] inline Value leaf_value(const Position& position, int ply, Value beta);
  Best best_of(const SortedMoves& moves, MoveIndex remembered, int ply, int depth, Value alpha,
               Value beta);
  Value scout(const Position& position, int ply, int depth, Value alpha, Value beta);
  bool is_repetition(const Position& position, int ply) const;

  const Tree& tree_;
  Budget& budget_;
  Table<Facts> table_;
  std::array<Position, kMostPlies> path_;
  std::array<MoveIndex, kMostPlies> killers_;
};

}  // namespace searchlight::push4::engine
