#include "push4/game.hpp"

#include <array>

namespace searchlight::push4 {
namespace {

Game::MoveList moves_without(int barred_letter) {
  const Position position{.barred_letter = barred_letter};
  Game::MoveList moves;
  for (const Side side : {Side::kNorth, Side::kEast, Side::kWest, Side::kSouth}) {
    for (std::uint8_t lane = 0; lane < kSize; ++lane) {
      if (position.allows({side, lane})) moves.push_back({side, lane});
    }
  }
  return moves;
}

}  // namespace

Game::MoveList Game::moves() const {
  static const std::array<MoveList, kNoLetter + 1> kByBarredLetter = {
      moves_without(0), moves_without(1), moves_without(2), moves_without(3),
      moves_without(kNoLetter)};
  if (ending_ != Ending::kNone) return {};
  return kByBarredLetter[now_.barred_letter];
}

Ending Game::find_ending() const {
  const bool pusher_has_four = Lines::has_four(now_.other);
  if (Lines::has_four(now_.mover)) {
    return pusher_has_four ? Ending::kBothFours : Ending::kOpponentsFour;
  }
  if (pusher_has_four) return Ending::kFour;
  return rules_.repetition_draws && is_third_occurrence() ? Ending::kRepetition : Ending::kNone;
}

bool Game::is_third_occurrence() const {
  // A push adds one piece and drops at most one, so the count never falls. Looking back can stop
  // at the first position with fewer pieces, which is nearly always the first one tried.
  const int count = now_.piece_count();
  int occurrences = 1;
  for (int ply = this->ply() - 2; ply >= 0 && earlier_[ply].piece_count() == count; ply -= 2) {
    if (earlier_[ply] == now_) ++occurrences;
  }
  return occurrences >= 3;
}

Result Game::final_result() const {
  const Result pusher_wins = game::win_for(game::opponent(turn()));
  const Result pusher_loses = game::win_for(turn());
  if (ending_ == Ending::kFour) return pusher_wins;
  if (ending_ == Ending::kOpponentsFour) return pusher_loses;
  if (ending_ == Ending::kRepetition || rules_.both_fours == BothFours::kDraw) return Result::kDraw;
  return rules_.both_fours == BothFours::kMoverWins ? pusher_wins : pusher_loses;
}

}  // namespace searchlight::push4
