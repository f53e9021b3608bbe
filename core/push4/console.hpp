#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "game/levels.hpp"
#include "push4/game.hpp"

namespace searchlight::push4 {

/// The assignment's dialogue between a human and the computer, from lines typed to text to show.
/// It does no input or output, so the page and the native program share it. The computer's thinking
/// is limited in positions and not in time: the same options and lines give the same dialogue.
class Console {
 public:
  struct Options {
    std::uint64_t seed = 1;
    game::Level level = game::Level::kBest;
    std::uint64_t positions_a_move = 1'000'000;
    Rules rules{};
  };

  explicit Console(Options options);

  /// What to show first. Every text ends with a line break.
  static std::string opening();
  /// What to show after the human has typed this line. Nothing once the game is over.
  std::string reply(std::string_view line);

  bool finished() const { return game::is_over(game_); }
  const std::vector<Move>& moves() const { return moves_; }
  /// Unknown until the opening question has been answered.
  std::optional<Player> human() const { return human_; }

 private:
  std::string choose_sides(std::string_view answer);
  std::string take_turn(std::string_view move_name);
  void play(Move move);
  void let_computer_move();

  std::string statement() const;
  std::optional<Move> last_move_of(Player player) const;
  std::string result_or_prompt() const;

  Options options_;
  Random random_;
  Game game_;
  std::vector<Move> moves_;
  std::optional<Player> human_;
};

}  // namespace searchlight::push4
