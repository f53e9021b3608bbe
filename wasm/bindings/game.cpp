#include <string>
#include <vector>

#include "boundary.hpp"
#include "connect4/player.hpp"
#include "game/move_values.hpp"
#include "game/perft.hpp"
#include "game_search.hpp"
#include "games.hpp"
#include "heuristics.hpp"
#include "push4/player.hpp"
#include "shared_solver.hpp"

namespace searchlight::wasm {
namespace {

constexpr int kDeepest = 64;

template <class G>
val state_to_js(const G& game, const std::vector<std::string>& played) {
  const bool over = game::is_over(game);
  return object({{"turn", game.turn()},
                 {"legal", array(game.moves(), G::move_name)},
                 {"result", over ? to_js(game.result()) : val::null()},
                 {"ending", over ? to_js(game.ending()) : val::null()},
                 {"rows", game::rows_of(game)},
                 {"fours", cells_to_js(game::cells_in_fours(game))},
                 {"played", played}});
}

template <class G>
void play_and_note(G& game, std::string_view moves, std::vector<std::string>& played) {
  game::play_moves(game, moves, [&](auto move) { played.push_back(G::move_name(move)); });
}

val state(const Request& request) {
  return with_new_game(request, [&](auto game) {
    std::vector<std::string> played;
    play_and_note(game, request.text("moves", ""), played);
    return state_to_js(game, played);
  });
}

val referee(const Request& request) {
  const std::string moves = request.text("moves", "");
  return with_new_game(request, [&](auto game) {
    std::vector<std::string> played;
    val fault = val::null();
    try {
      play_and_note(game, moves, played);
    } catch (const InputError& error) {
      fault = object({{"message", error.what()}, {"line", error.line()}});
    }
    return object({{"state", state_to_js(game, played)}, {"fault", fault}});
  });
}

val perft(const Request& request) {
  return with_position(request, [&](auto game) {
    Budget budget = request.budget({.steps = max_nodes(request, kUsualMaxNodes)});
    return to_js(game::perft(game, request.integer("depth", 0, kDeepest), budget));
  });
}

val minimax(const Request& request) {
  const int depth = request.integer("depth", 0, kDeepest);
  const auto pruning = request.choice("pruning", game::Pruning::kAlphaBeta);
  Budget budget = request.budget({.steps = max_nodes(request, kUsualMaxNodes)});
  return with_position(request, [&]<class G>(const G& game) {
    return with_heuristic<G>(request, [&](const auto& evaluate) {
      const auto found = game::value_moves(game, depth, evaluate, pruning, budget);
      return object(
          {{"value", found.value}, {"nodes", found.nodes}, {"children", children_to_js(found)}});
    });
  });
}

val best_move(const Request& request) {
  Budget budget(thinking_limits(request));
  const auto level = request.choice("level", game::Level::kBest);
  Random random(request.seed());
  return with_position(request, [&]<class G>(const G& game) {
    const auto report = [&](const game::Choice<G>& best) { request.report(choice_to_js(best)); };
    if constexpr (std::same_as<G, connect4::Game>) {
      const std::shared_ptr<connect4::Solver> solver = current_solver();
      return choice_to_js(choose_move(game, level, *solver, budget, random, report));
    } else {
      return choice_to_js(choose_move(game, level, budget, random, report));
    }
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
  expose<state>("game_state");
  expose<referee>("game_referee");
  expose<perft>("game_perft");
  expose<minimax>("game_minimax");
  expose<best_move>("game_best_move");
}

}  // namespace searchlight::wasm
