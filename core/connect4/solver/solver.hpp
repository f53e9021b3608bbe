#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "base/budget.hpp"
#include "connect4/book/book.hpp"
#include "connect4/game.hpp"
#include "connect4/solver/score.hpp"
#include "connect4/solver/search.hpp"
#include "connect4/solver/table.hpp"

namespace searchlight::connect4 {

/// Perfect play. It remembers its searches, so the positions of one game get cheaper as they come.
///
/// Each question throws an InputError if the game is over, and a LimitError if the budget runs
/// out. A position that the book knows, if one is given, costs no search.
class Solver {
 public:
  static constexpr std::size_t kMegabyte = std::size_t{1} << 20;
  static constexpr int kMostMegabytes = 64;

  using ColumnScores = std::array<std::optional<Score>, kColumns>;

  /// The memory is taken at the first search, and is 1 MB or more. If so much is not to be had,
  /// it makes do with less.
  explicit Solver(int megabytes = kMostMegabytes);

  int megabytes() const { return megabytes_; }

  Score solve(const Game& game, Budget& budget, const Book* book = nullptr);

  /// The mover's score if it plays this column; nothing if the column is full.
  std::optional<Score> score_column(const Game& game, Game::Move column, Budget& budget,
                                    const Book* book = nullptr);

  ColumnScores analyse(const Game& game, Budget& budget, const Book* book = nullptr);

  /// The columns that keep the score, from the left. This is cheaper than to analyse, as it does
  /// not learn how much worse the others are.
  Game::MoveList best_columns(const Game& game, Budget& budget, const Book* book = nullptr);

  /// Forgets all earlier searches.
  void clear();

 private:
  Tables tables();
  bool keeps_score(const Game& game, Game::Move column, Score score, Budget& budget,
                   const Book* book);

  int megabytes_;
  std::optional<Table> main_;
  std::optional<Table> endgame_;
};

}  // namespace searchlight::connect4
