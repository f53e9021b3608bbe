#pragma once

// Our heuristic for Connect Four. A threat is a free cell that would give a side four. Unlike a
// three-in-a-row it is never blocked, it may fill a gap, and its row tells who will get it: when
// the other columns fill up, the odd rows (from 1 at the bottom) fall to X and the even ones to O.

#include <array>
#include <bit>

#include "connect4/game.hpp"
#include "game/terms.hpp"

namespace searchlight::connect4 {

struct ThreatTerms {
  using Game = connect4::Game;

  static constexpr std::array<game::Term, 6> kTerms = {{
      {"win in hand", 220, 1, "A threat that can be played before the other side can stop it."},
      {"stacked threats", 70, 1, "One threat right above another: blocking the first loses."},
      {"well-placed threats", 65, 3, "Threats on a side's own rows: odd for X, even for O."},
      {"other threats", 45, 3, "Threats on the other side's rows."},
      {"open pairs", 20, 15, "Rows and diagonals of four with two or more discs and no enemy."},
      {"centre", 15, 5, "Discs in the middle column, which most lines cross."},
  }};

  [[gnu::always_inline]] static std::array<game::Evidence, kTerms.size()> find(const Game& game,
                                                                               Player side) {
    const Bitboard own = game.pieces(side);
    const Bitboard enemy = own ^ game.occupied();
    const Bitboard threats = winning_cells(own, game.occupied());
    const Bitboard own_rows = side == Player::kX ? kOddRows : kOddRows << 1;
    return {game::any_of(wins_in_hand(game, side)),
            game::any_of(stacked(threats)),
            game::each_of(threats & own_rows),
            game::each_of(threats & ~own_rows),
            open_pairs(own, enemy),
            game::each_of(own & column_mask(kColumns / 2))};
  }

 private:
  static constexpr Bitboard kOddRows = row_mask(0) | row_mask(2) | row_mask(4);

  static constexpr Bitboard stacked(Bitboard threats) {
    const Bitboard lower = threats & (threats >> 1);
    return lower | (lower << 1);
  }

  [[gnu::always_inline]] static Bitboard playable_threats(const Game& game, Player side) {
    return winning_cells(game.pieces(side), game.occupied()) & playable_cells(game.occupied());
  }

  /// The side to move needs one playable threat. The other needs two, and that the first has none.
  [[gnu::always_inline]] static Bitboard wins_in_hand(const Game& game, Player side) {
    const Bitboard own = playable_threats(game, side);
    if (side == game.turn()) return own;
    const bool has_two = (own & (own - 1)) != 0;
    return has_two && playable_threats(game, opponent(side)) == 0 ? own : 0;
  }

  /// Upright lines are left out: the one disc that lands on a pair ends it.
  [[gnu::always_inline]] static game::Evidence open_pairs(Bitboard own, Bitboard enemy) {
    game::Evidence pairs{};
    for (const int step : {kColumnStride - 1, kColumnStride, kColumnStride + 1}) {
      const Bitboard either = own | (own >> step);
      const Bitboard both = own & (own >> step);
      const Bitboard two_of_four = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
      const Bitboard starts = two_of_four & Lines::four_starts(kBoard ^ enemy, step);
      const Bitboard halves = starts | (starts << step);
      pairs.count += std::popcount(starts);
      pairs.cells |= own & (halves | (halves << (2 * step)));
    }
    return pairs;
  }
};

using Threats = game::SumOfTerms<ThreatTerms>;

}  // namespace searchlight::connect4
