#pragma once

// A heuristic against the truth: how often the move that it leads to keeps the exact result.

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "connect4/game.hpp"
#include "game/agents.hpp"
#include "game/match.hpp"
#include "game/random_game.hpp"

namespace searchlight::connect4 {

/// The result of an unfinished position under perfect play, for the side to move.
using Oracle = std::function<game::Outcome(const Game&)>;

/// A position in which the choice matters, with the truth about each move.
struct Question {
  game::PlayedGame<Game> played;
  game::Outcome result;  ///< For the side to move, and so the best of `results`.
  std::array<std::optional<game::Outcome>, kColumns> results;  ///< None for a full column.
};

struct Syllabus {
  std::uint64_t seed = 1;
  int fewest_plies = 16;  ///< Earlier positions take much longer to solve.
  int most_plies = 28;
};

/// The question with this index. It depends on no heuristic, so all sit the same examination.
/// Neither side is a move from four, and some move throws the result away.
Question set_question(const Syllabus& syllabus, int index, const Oracle& oracle);

struct Answer {
  /// The moves of the best value, among which a minimax agent picks at random.
  std::vector<Game::Move> chosen;
  /// The share of them that keep the result: the chance that the agent does.
  double credit = 0;
  /// The mean steps down from win to draw to loss, from 0 to 2.
  double harm = 0;
};

/// Marks the moves that minimax to this depth likes best. Throws a LimitError if the budget ends.
Answer mark_answer(const Question& question, int depth, const game::CustomHeuristic<Game>& evaluate,
                   Budget& budget);

}  // namespace searchlight::connect4
