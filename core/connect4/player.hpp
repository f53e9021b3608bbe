#pragma once

#include "base/budget.hpp"
#include "base/random.hpp"
#include "connect4/game.hpp"
#include "game/levels.hpp"

namespace searchlight::connect4 {

/// The computer's move at a level. Every level takes an immediate win, and prefers faster wins and
/// slower losses as far as it sees. The budget cuts any level short.
game::Choice<Game> choose_move(const Game& game, game::Level level, Budget& budget, Random& random,
                               const game::ChoiceCallback<Game>& on_depth = {});

}  // namespace searchlight::connect4
