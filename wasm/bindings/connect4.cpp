#include <memory>

#include "boundary.hpp"
#include "connect4/solver/solver.hpp"
#include "connect4/text_board.hpp"
#include "game/notation.hpp"
#include "game_search.hpp"
#include "shared_solver.hpp"

namespace searchlight::wasm {
namespace {

using connect4::Book;
using connect4::Game;
using connect4::Solver;

/// What every question to the solver is made of.
struct Question {
  explicit Question(const Request& request)
      : game(game::replay<Game>(request.text("moves"))),
        book(request.flag("book", true) && game.ply() <= Book::kLastPly ? &Book::built_in()
                                                                        : nullptr),
        budget(request.budget(solving_limits(request))) {}

  std::shared_ptr<Solver> solver = current_solver();
  Game game;
  const Book* book;
  Budget budget;
};

val solve(const Request& request) {
  auto [solver, game, book, budget] = Question(request);
  const connect4::Score score = solver->solve(game, budget, book);
  return object({{"score", score}, {"nodes", budget.spent()}});
}

val analyse(const Request& request) {
  auto [solver, game, book, budget] = Question(request);
  return to_js(solver->analyse(game, budget, book));
}

val score_column(const Request& request) {
  auto [solver, game, book, budget] = Question(request);
  const auto column = static_cast<Game::Move>(request.integer("column", 0, connect4::kColumns - 1));
  return to_js(solver->score_column(game, column, budget, book));
}

val best_moves(const Request& request) {
  auto [solver, game, book, budget] = Question(request);
  return array(solver->best_columns(game, budget, book), Game::move_name);
}

val read_position(const Request& request) {
  return to_js(moves_text<Game>(connect4::read_position(request.text("text"))));
}

val write_board(const Request& request) {
  return to_js(connect4::write_board(game::replay<Game>(request.text("moves"))));
}

val configure(const Request& request) {
  const int megabytes =
      request.integer("megabytes", 1, Solver::kMostMegabytes, Solver::kMostMegabytes);
  if (megabytes != current_solver()->megabytes()) {
    current_solver() = std::make_shared<Solver>(megabytes);
  }
  return val::undefined();
}

val clear(const Request& /*request*/) {
  current_solver()->clear();
  return val::undefined();
}

}  // namespace

EMSCRIPTEN_BINDINGS(connect4) {
  expose<solve>("connect4_solve");
  expose<analyse>("connect4_analyse");
  expose<score_column>("connect4_score_column");
  expose<best_moves>("connect4_best_moves");
  expose<read_position>("connect4_read_position");
  expose<write_board>("connect4_write_board");
  expose<configure>("connect4_configure");
  expose<clear>("connect4_clear");
}

}  // namespace searchlight::wasm
