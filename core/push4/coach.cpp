#include "push4/coach.hpp"

#include <algorithm>
#include <cmath>

namespace searchlight::push4 {
namespace {

using game::Assessment;
using game::Reason;

/// In the points of `threats`, in which a piece is worth about one.
constexpr game::Score kInaccuracy = 2;

Assessment assessment_of(const engine::Analysis& analysis) {
  return {.value = analysis.value,
          .ends_in = analysis.win_in ? analysis.win_in : analysis.loss_in,
          .exact = std::fabs(analysis.value) >= game::kWin};
}

bool loses_at_once(Game& game, Move move) {
  const Result loss = game::win_for(game::opponent(game.turn()));
  const game::TrialMove<Game> trial(game, move);
  return game.result() == loss || std::ranges::any_of(game.moves(), [&](Move reply) {
           const game::TrialMove<Game> answer(game, reply);
           return game.result() == loss;
         });
}

/// A threat cannot be seen by passing, as the barred letter depends on the move. But there is one
/// if most moves lose at once.
bool is_threatened(Game game) {
  const Game::MoveList moves = game.moves();
  const auto losing =
      std::ranges::count_if(moves, [&](Move move) { return loses_at_once(game, move); });
  return 2 * losing > std::ssize(moves);
}

Reason reason_for(const Game& game, const Assessment& assessment) {
  if (assessment.wins()) {
    if (assessment.ends_in == 1) return Reason::kWinsNow;
    return assessment.ends_in ? Reason::kFastestWin : Reason::kBestFound;
  }
  if (assessment.loses()) return assessment.ends_in ? Reason::kSlowestLoss : Reason::kBestFound;
  return is_threatened(game) ? Reason::kBlocks : Reason::kBestFound;
}

}  // namespace

engine::Analysis Coach::analyse(const Game& game, const engine::Options& options) const {
  Budget budget(limits_);
  Random random(0);
  return engine::analyse(game, options, budget, random);
}

Assessment Coach::assess(const Game& game) const {
  return assessment_of(analyse(game, {}));
}

Assessment Coach::assess(const Game& game, Move move) const {
  return assessment_of(analyse(game, {.only_move = move}));
}

game::Hint<Game> Coach::hint(const Game& game) const {
  const engine::Analysis analysis = analyse(game, {});
  const Assessment assessment = assessment_of(analysis);
  return {analysis.move, reason_for(game, assessment), assessment};
}

game::MoveReview<Game> Coach::review(const Game& game, Move move) const {
  const engine::Analysis found = analyse(game, {});
  const Assessment best = assessment_of(found);
  if (found.move == move) return {game::Mark::kBest, best, best, {}};

  // Guesses compare only at one depth. After a proof, though, the move deserves a full search.
  const int depth = best.exact ? engine::kDeepest : found.depth;
  const Assessment played = assessment_of(analyse(game, {.max_depth = depth, .only_move = move}));
  game::MoveReview<Game> review{game::mark_of(best, played, kInaccuracy), best, played, {}};
  if (review.mark != game::Mark::kBest) review.better.push_back(found.move);
  return review;
}

}  // namespace searchlight::push4
