#include "connect4/grading.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <vector>

#include "boundary.hpp"
#include "connect4/solver/solver.hpp"
#include "estimate.hpp"
#include "game_search.hpp"
#include "heuristics.hpp"

namespace searchlight::wasm {
namespace {

using connect4::Game;

constexpr int kMostPositions = 10'000;
/// Positions this late need no more.
constexpr int kSolverMegabytes = 4;

struct Marked {
  connect4::Question question;
  connect4::Answer answer;
};

game::Outcome outcome_of(connect4::Score score) {
  if (score == 0) return game::Outcome::kDrawn;
  return score > 0 ? game::Outcome::kWon : game::Outcome::kLost;
}

val mistake_to_js(const Marked& marked) {
  const connect4::Question& question = marked.question;
  std::vector<Game::Move> right;
  for (const Game::Move move : question.played.game.moves()) {
    if (question.results[move] == question.result) right.push_back(move);
  }
  return object({{"moves", moves_text<Game>(question.played.moves)},
                 {"result", question.result},
                 {"results", question.results},
                 {"chosen", array(marked.answer.chosen, Game::move_name)},
                 {"right", array(right, Game::move_name)},
                 {"harm", marked.answer.harm}});
}

val grade(const Request& request) {
  const int depth = request.integer("depth", 1, game::kDeepestAgent);
  const int count = request.integer("positions", 1, kMostPositions, 300);
  const int most_mistakes = request.integer("worst", 0, kMostPositions, 6);
  const connect4::Syllabus syllabus{.seed = request.seed()};
  const auto evaluate = any_heuristic<Game>(request);
  Budget budget({.steps = max_nodes(request, kUsualMaxNodes)});

  connect4::Solver solver(kSolverMegabytes);
  Budget unlimited;
  const auto oracle = [&](const Game& game) { return outcome_of(solver.solve(game, unlimited)); };

  double credit = 0;
  double credit_by_chance = 0;
  std::vector<Marked> mistakes;
  for (int index = 0; index < count; ++index) {
    const connect4::Question question = set_question(syllabus, index, oracle);
    const connect4::Answer answer = mark_answer(question, depth, evaluate, budget);
    credit += answer.credit;
    credit_by_chance += mark_answer(question, 1, game::Zero{}, unlimited).credit;
    if (answer.harm > 0) mistakes.push_back({question, answer});
    request.report(object({{"graded", index + 1}, {"kept", credit / (index + 1)}}));
  }

  std::ranges::stable_sort(mistakes, std::greater{}, [](const Marked& m) { return m.answer.harm; });
  return object({{"positions", count},
                 {"kept", credit / count},
                 {"estimate", estimate_to_js(estimate_share(credit, count))},
                 {"byChance", credit_by_chance / count},
                 {"worst", array(std::views::take(mistakes, most_mistakes), mistake_to_js)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(grading) {
  expose<grade>("game_grade");
}

}  // namespace searchlight::wasm
