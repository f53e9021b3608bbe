#include "connect4/player.hpp"

#include <algorithm>
#include <array>

#include "game/heuristics.hpp"

namespace searchlight::connect4 {
namespace {

constexpr std::array<game::Skill, 5> kSkills = {
    {{1, 1}, {2, 0.7}, {4, 0.4}, {8, 0.2}, {kCells, 0}}};

}  // namespace

game::Choice<Game> choose_move(const Game& game, game::Level level, Budget& budget, Random& random,
                               const game::ChoiceCallback<Game>& on_depth) {
  game::Skill skill = kSkills[static_cast<std::size_t>(level)];
  skill.depth = std::min(skill.depth, kCells - game.ply());
  return game::choose_with_skill(game, game::ThreeLine{}, skill, budget, random, on_depth);
}

}  // namespace searchlight::connect4
