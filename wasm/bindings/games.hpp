#pragma once

#include <cstdint>

#include "base/names.hpp"
#include "connect4/game.hpp"
#include "game/board.hpp"
#include "game/notation.hpp"
#include "push4/game.hpp"
#include "request.hpp"
#include "values.hpp"

// From the names in a request to the types of the core, for every call that takes a game.

namespace searchlight::wasm {

enum class GameName : std::uint8_t { kConnectFour, kPushFour };
constexpr auto names_of(GameName /*tag*/) {
  return names("connect4", "push4");
}

inline push4::Rules push4_rules(const Request& request) {
  const Request rules = request.object("rules");
  const push4::Rules usual;
  return {rules.choice("bothFours", usual.both_fours),
          rules.flag("repetition", usual.repetition_draws)};
}

/// Calls `use` with the opening position of the request's `game`, under its `rules`.
val with_new_game(const Request& request, auto use) {
  if (request.choice<GameName>("game") == GameName::kConnectFour) return use(connect4::Game());
  return use(push4::Game(push4_rules(request)));
}

/// Calls `use` with the position after the request's `moves`.
val with_position(const Request& request, auto use) {
  return with_new_game(request, [&](const auto& game) {
    return use(game::replay(request.text("moves", ""), game));
  });
}

inline val cells_to_js(const std::vector<game::Cell>& cells) {
  return array(
      cells, [](game::Cell cell) { return object({{"column", cell.column}, {"row", cell.row}}); });
}

}  // namespace searchlight::wasm
