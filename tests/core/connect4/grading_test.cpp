#include "connect4/grading.hpp"

#include <gtest/gtest.h>

#include "connect4/threats.hpp"

namespace searchlight::connect4 {
namespace {

using game::Outcome;

constexpr Syllabus kEndgames = {.seed = 1, .fewest_plies = 32, .most_plies = 34};

Outcome search_to_the_end(Game game) {
  Budget budget;
  const game::Score value =
      game::TreeSearch(game, game.turn(), game::Zero{}, budget).alpha_beta(kCells);
  if (value == 0) return Outcome::kDrawn;
  return value > 0 ? Outcome::kWon : Outcome::kLost;
}

TEST(Grading, ASearchToTheEndGetsFullCreditAndItsOppositeDoesHarm) {
  const auto perverse = [](const Game& game, Player maximiser) {
    if (game::is_over(game)) return 0.0;
    return game.turn() == maximiser ? 0.0 : -static_cast<double>(search_to_the_end(game));
  };
  for (int index = 0; index < 10; ++index) {
    const Question question = set_question(kEndgames, index, search_to_the_end);
    EXPECT_EQ(question.result, search_to_the_end(question.played.game));
    Budget budget;
    const Answer perfect = mark_answer(question, kCells, game::Zero{}, budget);
    EXPECT_EQ(perfect.credit, 1);
    EXPECT_EQ(perfect.harm, 0);
    const Answer worst = mark_answer(question, 1, perverse, budget);
    EXPECT_EQ(worst.credit, 0);
    EXPECT_GE(worst.harm, 1);
  }
}

TEST(Grading, TiedMovesShareTheCredit) {
  const Question question = set_question(kEndgames, 0, search_to_the_end);
  Budget budget;
  const Answer answer = mark_answer(question, 1, game::Zero{}, budget);
  const auto legal = question.played.game.moves().size();
  const auto right = std::ranges::count(question.results, question.result);
  EXPECT_EQ(answer.chosen.size(), legal);
  EXPECT_DOUBLE_EQ(answer.credit, static_cast<double>(right) / static_cast<double>(legal));
}

TEST(Grading, AnExhaustedBudgetIsALimitError) {
  Budget budget({.steps = 1});
  EXPECT_THROW(mark_answer(set_question(kEndgames, 0, search_to_the_end), 4, Threats{}, budget),
               LimitError);
}

}  // namespace
}  // namespace searchlight::connect4
