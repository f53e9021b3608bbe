#include "push4/player.hpp"

#include <array>

#include "push4/engine/engine.hpp"
#include "push4/threats.hpp"

namespace searchlight::push4 {
namespace {

/// For the levels below the best.
constexpr std::array<game::Skill, 4> kSkills = {{{1, 6}, {2, 4}, {4, 3}, {6, 1.5}}};

/// A third of a piece: enough to vary the opening, too little to matter to the result.
constexpr game::Score kTolerance = 0.3;

}  // namespace

game::Choice<Game> choose_move(const Game& game, game::Level level, Budget& budget, Random& random,
                               const game::ChoiceCallback<Game>& on_depth) {
  if (level == game::Level::kBest) {
    return engine::analyse(game, {.tolerance = kTolerance}, budget, random, on_depth);
  }
  const game::Skill skill = kSkills[static_cast<std::size_t>(level)];
  return game::choose_with_skill(game, Threats{}, skill, budget, random, on_depth);
}

}  // namespace searchlight::push4
