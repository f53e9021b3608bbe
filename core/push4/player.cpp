#include "push4/player.hpp"

#include <array>

#include "game/heuristics.hpp"

namespace searchlight::push4 {
namespace {

constexpr std::array<game::Skill, 5> kSkills = {{{1, 1}, {2, 0.7}, {4, 0.4}, {6, 0.2}, {64, 0}}};

}  // namespace

game::Choice<Game> choose_move(const Game& game, game::Level level, Budget& budget, Random& random,
                               const game::ChoiceCallback<Game>& on_depth) {
  const game::Skill skill = kSkills[static_cast<std::size_t>(level)];
  return game::choose_with_skill(game, game::ThreeLine{}, skill, budget, random, on_depth);
}

}  // namespace searchlight::push4
