#include "connect4/solver/solver.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "connect4/solver_oracle.hpp"
#include "game/notation.hpp"
#include "game/random_game.hpp"
#include "input_fault.hpp"

namespace searchlight::connect4 {
namespace {

constexpr int kSmallTable = 1;

TEST(Solver, AgreesWithPlainAlphaBeta) {
  Random random(1);
  Solver solver(kSmallTable);
  Budget budget;
  for (int trial = 0; trial < 600; ++trial) {
    const Game game = oracle::quiet_game(random.between(23, kCells - 1), random);
    ASSERT_EQ(solver.solve(game, budget), oracle::score(game)) << "trial " << trial;
  }
}

TEST(Solver, IsExactEvenWithTablesOfOneBucket) {
  Random random(2);
  Table main(0);
  Table endgame(0);
  Budget budget;
  for (int trial = 0; trial < 100; ++trial) {
    const Game game = oracle::quiet_game(random.between(23, 30), random);
    ASSERT_EQ(exact_score(Position(game), {main, endgame}, budget), oracle::score(game));
  }
}

Score score_of_move(const Game& game, Game::Move column) {
  const Game next = oracle::after(game, column);
  if (next.result() == Result::kDraw) return 0;
  return game::is_over(next) ? oracle::score(game) : -oracle::score(next);
}

// Careless games too, so that moves win at once, lose at once and fill the board.
TEST(Solver, ScoresEachColumnAndPicksTheBest) {
  Random random(3);
  Solver solver(kSmallTable);
  Budget budget;
  for (int trial = 0; trial < 200; ++trial) {
    const Game start = oracle::quiet_game(random.between(26, kCells - 1), random);
    const Game game = game::random_game(start, trial % 3, random).game;
    Solver::ColumnScores scores;
    std::vector<Game::Move> best;
    for (const Game::Move column : game.moves()) {
      scores[column] = score_of_move(game, column);
      if (scores[column] == oracle::score(game)) best.push_back(column);
    }
    ASSERT_TRUE(std::ranges::equal(solver.best_columns(game, budget), best)) << "trial " << trial;
    ASSERT_EQ(solver.analyse(game, budget), scores) << "trial " << trial;
  }
}

// Too early for plain alpha-beta, but a wrong bound would break the minimax equation.
TEST(Solver, GivesAMiddleGameTheScoreOfItsBestMove) {
  Random random(4);
  Budget budget;
  for (int trial = 0; trial < 12; ++trial) {
    const Game game = oracle::quiet_game(random.between(14, 20), random);
    const Solver::ColumnScores scores = Solver(kSmallTable).analyse(game, budget);
    EXPECT_EQ(Solver(kSmallTable).solve(game, budget), std::ranges::max(scores));
  }
}

TEST(Solver, ScoresAWinByTheDiscsItTakes) {
  Solver solver(kSmallTable);
  Budget budget;
  EXPECT_EQ(solver.solve(game::replay<Game>("121212"), budget), 18);
  EXPECT_EQ(solver.solve(game::replay<Game>("4455"), budget), 18);
  EXPECT_EQ(solver.solve(game::replay<Game>("44553"), budget), -18);
}

TEST(Solver, RefusesAFinishedGame) {
  Solver solver(kSmallTable);
  Budget budget;
  const Game won = game::replay<Game>("1212121");
  EXPECT_EQ(input_fault([&] { solver.solve(won, budget); }), "0: The game is already over.");
  EXPECT_THROW(solver.analyse(won, budget), InputError);
  EXPECT_THROW(solver.best_columns(won, budget), InputError);
}

TEST(Solver, KeepsItsWorkAtALimitAndForgetsItWhenCleared) {
  Random random(5);
  const Game game = oracle::quiet_game(12, random);
  Solver solver(kSmallTable);
  Budget cold;
  const Score score = solver.solve(game, cold);

  solver.clear();
  Budget half({.steps = cold.spent() / 2});
  EXPECT_THROW(solver.solve(game, half), LimitError);
  Budget rest;
  EXPECT_EQ(solver.solve(game, rest), score);
  EXPECT_LT(rest.spent(), cold.spent());

  solver.clear();
  Budget again;
  EXPECT_EQ(solver.solve(game, again), score);
  EXPECT_EQ(again.spent(), cold.spent());
}

TEST(Solver, SearchesOnlyWhatTheBookLacks) {
  const Game game = game::replay<Game>("4455");
  Book book(game.ply());
  Solver solver(kSmallTable);
  Budget budget;
  EXPECT_EQ(solver.solve(game, budget, &book), 18);
  constexpr Score kPlanted = -7;
  book.set(Position(game), kPlanted);
  EXPECT_EQ(solver.solve(game, budget, &book), kPlanted);
}

}  // namespace
}  // namespace searchlight::connect4
