#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "push4/game.hpp"
#include "push4/pushes.hpp"

namespace searchlight::push4::engine {

/// Position::after without its branches, which a search would mispredict at every move.
inline Position after(const Position& position, MoveIndex index) {
  struct Push {
    Bitboard lane;
    Bitboard entry;
    int rotation;
    int letter;
  };
  static constexpr auto kPushes = [] {
    constexpr std::array<int, kSides> kRotations = {kRowStride, -1, 1, -kRowStride};
    std::array<Push, kMoveIndices> pushes{};
    for (MoveSet moves = kAnyMove; moves != 0; moves &= moves - 1) {
      const Move move = move_at(std::countr_zero(moves));
      const bool is_column = move.side == Side::kNorth || move.side == Side::kSouth;
      pushes[index_of(move)] = {is_column ? column_mask(move.lane) : row_mask(move.lane),
                                entry_cell(move), kRotations[static_cast<int>(move.side)] & 63,
                                letter_of(move.lane)};
    }
    return pushes;
  }();

  const Push& push = kPushes[index];
  const auto slide = [&push](Bitboard pieces) {
    return (pieces & ~push.lane) | (std::rotl(pieces & push.lane, push.rotation) & push.lane);
  };
  return {slide(position.other), slide(position.mover) | push.entry, push.letter};
}

/// The game tree below one position: the rules, as far as a search from there needs them.
class Tree {
 public:
  explicit Tree(const Game& game);

  Rules rules() const { return rules_; }

  [[gnu::always_inline]] SortedMoves moves(const Position& position) const {
    return sort_moves(position, rules_.both_fours);
  }

  /// Whether the game so far has been here twice, so that to come again is a draw.
  bool is_third_occurrence(const Position& position, int ply) const {
    const std::vector<Position>& seen_twice = seen_twice_[ply % 2];
    return !seen_twice.empty() && std::ranges::find(seen_twice, position) != seen_twice.end();
  }

  /// One position that stands for all eight rotations and reflections of this one. The lettering is
  /// symmetric too, so they play alike, unless the game's past sets one apart.
  Position canonical(const Position& position) const;

 private:
  Rules rules_;
  /// By the parity of the plies from the root, since a Position does not say whose turn it is.
  std::array<std::vector<Position>, 2> seen_twice_;
};

}  // namespace searchlight::push4::engine
