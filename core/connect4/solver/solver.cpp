#include "connect4/solver/solver.hpp"

#include <algorithm>
#include <new>

#include "base/errors.hpp"

namespace searchlight::connect4 {
namespace {

void require_unfinished(const Game& game) {
  if (game::is_over(game)) throw InputError("The game is already over.");
}

Game after(Game game, Game::Move column) {
  game.play(column);
  return game;
}

/// For the side that made the last move.
Score final_score(const Game& finished) {
  return finished.result() == Result::kDraw ? 0 : win_at(finished.ply() - 1);
}

std::optional<Score> look_up(const Game& game, const Book* book) {
  return book != nullptr ? book->find(Position(game)) : std::nullopt;
}

}  // namespace

Solver::Solver(int megabytes) : megabytes_(std::clamp(megabytes, 1, kMostMegabytes)) {}

Score Solver::solve(const Game& game, Budget& budget, const Book* book) {
  require_unfinished(game);
  if (const std::optional<Score> score = look_up(game, book)) return *score;
  return exact_score(Position(game), tables(), budget);
}

std::optional<Score> Solver::score_column(const Game& game, Game::Move column, Budget& budget,
                                          const Book* book) {
  require_unfinished(game);
  if (game.landing_cell(column) == 0) return std::nullopt;
  const Game next = after(game, column);
  return game::is_over(next) ? final_score(next) : -solve(next, budget, book);
}

Solver::ColumnScores Solver::analyse(const Game& game, Budget& budget, const Book* book) {
  ColumnScores scores;
  for (Game::Move column = 0; column < kColumns; ++column) {
    scores[column] = score_column(game, column, budget, book);
  }
  return scores;
}

Game::MoveList Solver::best_columns(const Game& game, Budget& budget, const Book* book) {
  const Score score = solve(game, budget, book);
  Game::MoveList best;
  for (const Game::Move column : game.moves()) {
    if (keeps_score(game, column, score, budget, book)) best.push_back(column);
  }
  return best;
}

bool Solver::keeps_score(const Game& game, Game::Move column, Score score, Budget& budget,
                         const Book* book) {
  const Game next = after(game, column);
  if (game::is_over(next)) return final_score(next) == score;
  if (const std::optional<Score> reply = look_up(next, book)) return -*reply == score;
  return !reaches(Position(next), -score + 1, tables(), budget);
}

void Solver::clear() {
  if (main_) main_->clear();
  if (endgame_) endgame_->clear();
}

Tables Solver::tables() {
  if (!endgame_) endgame_.emplace(Tables::kEndgameBytes);
  // A smaller table gives the same scores, only later.
  for (int megabytes = megabytes_; !main_; megabytes /= 2) {
    try {
      main_.emplace(megabytes * kMegabyte - Tables::kEndgameBytes);
    } catch (const std::bad_alloc&) {
      if (megabytes == 1) throw;
    }
  }
  return {.main = *main_, .endgame = *endgame_};
}

}  // namespace searchlight::connect4
