#pragma once

#include <array>
#include <bit>

#include "connect4/solver/geometry.hpp"
#include "connect4/solver/position.hpp"

namespace searchlight::connect4 {

/// Rates the moves of one position. One good move settles a position, so the aim is to try first
/// the move whose proof is likely to be smallest. The ratings change the time, never the score.
class MoveOrder {
 public:
  explicit MoveOrder(const Position& position) : position_(position) {
    for (int direction = kUpright + 1; direction < kDirections; ++direction) {
      const int step = Lines::kSteps[direction];
      own_fours_[direction] = fours_begun(position.mover(), step);
      opposing_fours_[direction] = fours_begun(position.opponent(), step);
    }
  }

  /// Higher is better. `next` is the position after the move.
  int rate(Bitboard cell, const Position& next) const {
    return rate_place(cell) + rate_threats(cell, next) -
           kReplyLeft * std::popcount(next.safe_moves());
  }

 private:
  // The weights were fitted, by random perturbation, to the node counts of random openings.
  static constexpr int kFourThroughCell = 5;
  static constexpr int kOwnFourExtended = 7;
  static constexpr int kOpposingFourBlocked = 5;
  static constexpr int kEvenRow = 9;
  static constexpr int kLastingThreat = 25;
  static constexpr int kThreatOnOwnRows = 30;
  static constexpr int kStackedThreats = 85;
  static constexpr int kThreatGivenUp = 130;
  static constexpr int kThreatBroughtNear = 24;
  static constexpr int kReplyLeft = 20;

  static constexpr auto kFourCounts = [] {
    std::array<int, kBits> counts{};
    for (int bit = 0; bit < kBits; ++bit) {
      for (const Bitboard starts : kFoursThrough[bit]) {
        counts[bit] += std::popcount(starts);
      }
    }
    return counts;
  }();

  /// The lowest bits of the fours that hold one of these discs, and none of the other side's.
  Bitboard fours_begun(Bitboard discs, int step) const {
    const Bitboard near = discs | (discs >> step);
    return Lines::four_starts(discs | position_.free_cells(), step) & (near | (near >> (2 * step)));
  }

  /// Upright fours are left out, as they are so easily blocked.
  int rate_place(Bitboard cell) const {
    const int bit = std::countr_zero(cell);
    int rating = kFourThroughCell * kFourCounts[bit] + ((cell & kEvenRows) != 0 ? kEvenRow : 0);
    for (int direction = kUpright + 1; direction < kDirections; ++direction) {
      const Bitboard through = kFoursThrough[bit][direction];
      rating += kOwnFourExtended * std::popcount(own_fours_[direction] & through);
      rating += kOpposingFourBlocked * std::popcount(opposing_fours_[direction] & through);
    }
    return rating;
  }

  int rate_threats(Bitboard cell, const Position& next) const {
    // A threat just above one of the other side's is never reached.
    const Bitboard threats = next.opponent_threats() & ~(next.mover_threats() << 1);
    const Bitboard lasting = threats & ~next.moves();
    // When the board fills up, X tends to get the odd rows and O the even ones.
    const Bitboard own_rows = position_.x_to_move() ? kOddRows : kEvenRows;
    const Bitboard held = position_.mover_threats();

    int rating = kLastingThreat * std::popcount(lasting);
    rating += kThreatOnOwnRows * std::popcount(lasting & own_rows);
    rating += (threats & (threats >> 1)) != 0 ? kStackedThreats : 0;
    rating -= (held & (cell << 1)) != 0 ? kThreatGivenUp : 0;
    rating += (held & (next.moves() << 1) & (cell << 2)) != 0 ? kThreatBroughtNear : 0;
    return rating;
  }

  const Position& position_;
  std::array<Bitboard, kDirections> own_fours_{};
  std::array<Bitboard, kDirections> opposing_fours_{};
};

}  // namespace searchlight::connect4
