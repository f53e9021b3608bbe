#include <string>
#include <vector>

#include "boundary.hpp"
#include "game_search.hpp"
#include "games.hpp"
#include "push4/console.hpp"
#include "push4/engine/engine.hpp"

namespace searchlight::wasm {
namespace {

namespace engine = push4::engine;

val analyse(const Request& request) {
  const auto game = game::replay(request.text("moves", ""), push4::Game(push4_rules(request)));
  engine::Options options{request.integer("depth", 1, engine::kDeepest, engine::kDeepest)};
  if (request.has("move")) options.only_move = game.read_move(request.text("move"));
  Budget budget(thinking_limits(request));
  Random random(request.seed());

  const auto analysis_to_js = [&](const engine::Analysis& analysis) {
    val result = choice_to_js(analysis);
    result.set("line", array(analysis.line, push4::Game::move_name));
    result.set("nodes", to_js(budget.spent()));
    return result;
  };
  const auto report = [&](const engine::Analysis& best) { request.report(analysis_to_js(best)); };
  return analysis_to_js(engine::analyse(game, options, budget, random, report));
}

std::vector<std::string> typed_lines(const Request& request) {
  std::vector<std::string> lines;
  if (!request.has("lines")) return lines;
  if (!request.raw("lines").isArray()) throw InputError("lines must be an array of strings.");
  for (const val& line : emscripten::vecFromJSArray<val>(request.raw("lines"))) {
    if (!line.isString()) throw InputError("Each entry of lines must be a string.");
    lines.push_back(string_of(line));
  }
  return lines;
}

val console(const Request& request) {
  const push4::Console::Options usual;
  push4::Console dialogue(
      {.seed = request.seed(),
       .level = request.choice("level", usual.level),
       .positions_a_move = max_nodes(request, static_cast<double>(usual.positions_a_move)),
       .rules = push4_rules(request)});

  std::vector<std::string> outputs = {push4::Console::opening()};
  std::string transcript = outputs.front();
  for (const std::string& line : typed_lines(request)) {
    if (dialogue.finished()) break;
    outputs.push_back(dialogue.reply(line));
    transcript += join(line, '\n', outputs.back());
  }
  return object({{"transcript", transcript},
                 {"outputs", outputs},
                 {"moves", moves_text<push4::Game>(dialogue.moves())},
                 {"human", dialogue.human()},
                 {"finished", dialogue.finished()}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(push4) {
  expose<analyse>("push4_analyse");
  expose<console>("push4_console");
}

}  // namespace searchlight::wasm
