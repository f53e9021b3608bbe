#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "connect4/game.hpp"
#include "practice/exercises/exercise.hpp"
#include "push4/game.hpp"

namespace searchlight::practice {

/// The side to move wins in a few moves. An answer is the first of them, or a line in which the two
/// sides take turns.
template <class G>
struct Puzzle {
  std::string text;  ///< The moves from the empty board.

  static Puzzle generate(Recipe recipe, Random& random);
  Question pose() const;
  Marking mark(std::string_view answer) const;
  /// The best defence after a line that ends with a move of the solver's; none if the game is over.
  std::optional<std::string> reply(std::string_view line) const;
};

extern template struct Puzzle<connect4::Game>;
extern template struct Puzzle<push4::Game>;

}  // namespace searchlight::practice
