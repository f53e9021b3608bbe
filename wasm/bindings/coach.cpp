#include "connect4/coach.hpp"

#include "boundary.hpp"
#include "game_search.hpp"
#include "games.hpp"
#include "push4/coach.hpp"
#include "shared_solver.hpp"

namespace searchlight::wasm {
namespace {

val assessment_to_js(const game::Assessment& assessment) {
  return object(
      {{"value", assessment.value}, {"endsIn", assessment.ends_in}, {"exact", assessment.exact}});
}

val ask_coach(const Request& request, const connect4::Game& game, auto ask) {
  const std::shared_ptr<connect4::Solver> solver = current_solver();
  Budget budget = request.budget(solving_limits(request));
  return ask(connect4::Coach(*solver, budget), game);
}

val ask_coach(const Request& request, const push4::Game& game, auto ask) {
  return ask(push4::Coach(thinking_limits(request)), game);
}

/// Calls `ask` with the coach of the request's game, and with its position.
val with_coach(const Request& request, auto ask) {
  return with_position(request, [&](const auto& game) {
    if (game::is_over(game)) throw InputError("The game is over, so there is no move to judge.");
    return ask_coach(request, game, ask);
  });
}

val assess(const Request& request) {
  return with_coach(request, [&](auto coach, const auto& game) {
    if (!request.has("move")) return assessment_to_js(coach.assess(game));
    return assessment_to_js(coach.assess(game, game.read_move(request.text("move"))));
  });
}

val hint(const Request& request) {
  return with_coach(request, []<class G>(auto coach, const G& game) {
    const game::Hint<G> found = coach.hint(game);
    return object({{"move", G::move_name(found.move)},
                   {"reason", found.reason},
                   {"assessment", assessment_to_js(found.assessment)},
                   {"threats", cells_to_js(game::cells_of<G>(found.threats))}});
  });
}

val review(const Request& request) {
  return with_coach(request, [&]<class G>(auto coach, const G& game) {
    const game::MoveReview<G> found = coach.review(game, game.read_move(request.text("move")));
    return object({{"mark", found.mark},
                   {"best", assessment_to_js(found.best)},
                   {"played", assessment_to_js(found.played)},
                   {"better", array(found.better, G::move_name)}});
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(coach) {
  expose<assess>("game_assess");
  expose<hint>("game_hint");
  expose<review>("game_review");
}

}  // namespace searchlight::wasm
