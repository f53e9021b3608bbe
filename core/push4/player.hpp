#pragma once

#include "base/budget.hpp"
#include "base/random.hpp"
#include "game/levels.hpp"
#include "push4/game.hpp"

namespace searchlight::push4 {

/// The computer's move at a level. Every level takes an immediate win, and prefers faster wins and
/// slower losses as far as it sees. The budget cuts any level short.
game::Choice<Game> choose_move(const Game& game, game::Level level, Budget& budget, Random& random,
                               const game::ChoiceCallback<Game>& on_depth = {});

}  // namespace searchlight::push4
