#pragma once

#include <string>
#include <string_view>

#include "game/tree/conventions.hpp"
#include "practice/exercises/exercise.hpp"

namespace searchlight::practice {

/// Run alpha-beta on a game tree: the root's value, and the leaves that are never examined. Leaves
/// are numbered from 1, from the left.
struct PruningExercise {
  std::string text;
  bool root_maximises = true;
  game::tree::Conventions conventions;

  /// An exercise with the root and the conventions of `like`.
  static PruningExercise generate(Recipe recipe, PruningExercise like, Random& random);
  Question pose() const;
  Marking mark(std::string_view answer) const;
};

}  // namespace searchlight::practice
