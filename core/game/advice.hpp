#pragma once

#include <cstdint>
#include <optional>

#include "base/names.hpp"
#include "game/heuristics.hpp"
#include "game/lines.hpp"

// What a coach says of a position or a move, in terms that both games share.

namespace searchlight::game {

/// How things stand for the side to move.
struct Assessment {
  Score value = 0;             ///< 100 for a forced win, and -100 for a forced loss.
  std::optional<int> ends_in;  ///< Plies to a forced result, if their number is known.
  bool exact = false;          ///< Proved, and not a heuristic's guess. An exact 0 is a draw.

  bool wins() const { return value >= kWin; }
  bool loses() const { return value <= -kWin; }
};

enum class Reason : std::uint8_t {
  kWinsNow,
  kBlocks,
  kTwoThreats,
  kOnlyWin,
  kFastestWin,
  kOnlyDraw,
  kHoldsDraw,
  kSlowestLoss,
  kBestFound,
};
constexpr auto names_of(Reason /*tag*/) {
  return names("wins-now", "blocks", "two-threats", "only-win", "fastest-win", "only-draw",
               "holds-draw", "slowest-loss", "best-found");
}

template <Game G>
struct Hint {
  typename G::Move move;
  Reason reason;
  Assessment assessment;
  Bitboard threats = 0;  ///< The cells of which the reason speaks, if any.
};

enum class Mark : std::uint8_t {
  kBest,
  kGood,
  kSlowerWin,
  kFasterLoss,
  kInaccuracy,
  kMistake,
  kGaveUpWin,
  kLostDraw,
  kAllowsWin,
  kWinToLoss,
};
constexpr auto names_of(Mark /*tag*/) {
  return names("best", "good", "slower-win", "faster-loss", "inaccuracy", "mistake", "gave-up-win",
               "lost-draw", "allows-win", "win-to-loss");
}

/// `inaccuracy` is the least loss of heuristic value that is worth a remark.
inline Mark mark_of(const Assessment& best, const Assessment& played, Score inaccuracy = kWin) {
  constexpr Score kInaccuraciesInAMistake = 2;
  const bool both_timed = best.ends_in && played.ends_in;
  if (best.wins()) {
    if (!played.wins()) return played.loses() ? Mark::kWinToLoss : Mark::kGaveUpWin;
    return both_timed && played.ends_in > best.ends_in ? Mark::kSlowerWin : Mark::kBest;
  }
  if (best.loses()) {
    return both_timed && played.ends_in < best.ends_in ? Mark::kFasterLoss : Mark::kBest;
  }
  if (played.loses()) return best.exact ? Mark::kLostDraw : Mark::kAllowsWin;

  const Score lost = best.value - played.value;
  if (lost >= kInaccuraciesInAMistake * inaccuracy) return Mark::kMistake;
  if (lost >= inaccuracy) return Mark::kInaccuracy;
  return lost > 0 ? Mark::kGood : Mark::kBest;
}

/// Both assessments are for the side that moved, and count plies from before its move.
template <Game G>
struct MoveReview {
  Mark mark;
  Assessment best;
  Assessment played;
  typename G::MoveList better;  ///< Empty if the move was among the best.
};

}  // namespace searchlight::game
