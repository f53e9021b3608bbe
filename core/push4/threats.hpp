#pragma once

// Our heuristic for Push Four. Nothing stays blocked here, since any piece can be pushed away, so
// it counts shapes whatever stands in their way, and how near a push is to finishing them. The
// weights come from core/tools/tune_push4.cpp.

#include <array>
#include <bit>
#include <cstddef>

#include "game/terms.hpp"
#include "push4/game.hpp"
#include "push4/pushes.hpp"

namespace searchlight::push4 {

struct ThreatTerms {
  using Game = push4::Game;

  static constexpr std::array<game::Term, 9> kTerms = {{
      {"win in hand", 300, 1, "The side to move has a legal push that wins."},
      {"threats", 6, 4, "Cells that one push would fill to make four."},
      {"gaps", 6, 8, "Cells, taken or not, that complete a four."},
      {"straight pairs", 5, 15, "Two pieces side by side in a row or column."},
      {"diagonal pairs", 8, 15, "Two pieces that touch at a corner."},
      {"pieces", 9, 24, "Pieces on the board."},
      {"off the edge", 5, 16, "Pieces that no single push can drop."},
      {"centre", 5, 9, "Pieces in the middle nine cells."},
      {"the move", 20, 1, "It is this side's turn."},
  }};
  static constexpr std::size_t kWinInHand = 0;
  static constexpr std::size_t kThreats = 1;
  static constexpr std::size_t kGaps = 2;
  using Findings = std::array<game::Evidence, kTerms.size()>;

  [[gnu::always_inline]] static Findings find(const Game& game, Player side) {
    const bool to_move = side == game.turn();
    Findings found = find_shapes(game.pieces(side), to_move);
    if (to_move) found[kWinInHand] = game::any_of(winning_entries(game));
    return found;
  }

  /// Every term but the win in hand, which the engine finds by itself.
  [[gnu::always_inline]] static constexpr Findings find_shapes(Bitboard own, bool to_move) {
    const Gaps gaps = Gaps::of(own);
    Findings found = find_cheap_shapes(own, to_move);
    found[kThreats] = game::each_of(Completions::by_own_push(own).cells());
    found[kGaps] = game::each_of(gaps.across_columns | gaps.across_rows);
    return found;
  }

  /// Without the threats and the gaps too, which are most of the work.
  [[gnu::always_inline]] static constexpr Findings find_cheap_shapes(Bitboard own, bool to_move) {
    return {game::Evidence{},
            game::Evidence{},
            game::Evidence{},
            pairs(own, 1, kRowStride),
            pairs(own, kRowStride - 1, kRowStride + 1),
            game::each_of(own),
            game::each_of(own & kOffTheEdge),
            game::each_of(own & kCentre),
            game::Evidence{to_move ? 1 : 0, 0}};
  }

 private:
  static constexpr Bitboard kOffTheEdge = 0x0000'3e3e'3e3e'3e00;
  static constexpr Bitboard kCentre = 0x0000'001c'1c1c'0000;

  static constexpr game::Evidence pairs(Bitboard own, int step, int other_step) {
    const Bitboard starts = own & (own >> step);
    const Bitboard other_starts = own & (own >> other_step);
    return {std::popcount(starts) + std::popcount(other_starts),
            starts | (starts << step) | other_starts | (other_starts << other_step)};
  }

  /// The cells at which the mover's winning pushes enter.
  static Bitboard winning_entries(const Game& game) {
    Bitboard cells = 0;
    MoveSet moves = sort_moves(game.position(), game.rules().both_fours).winning;
    for (; moves != 0; moves &= moves - 1) {
      cells |= entry_cell(move_at(std::countr_zero(moves)));
    }
    return cells;
  }
};

using Threats = game::SumOfTerms<ThreatTerms>;

}  // namespace searchlight::push4
