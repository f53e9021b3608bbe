#pragma once

#include <string_view>

#include "csp/compare_models.hpp"
#include "csp/problems/boards.hpp"

namespace searchlight::csp {

/// How a student's model of a puzzle differs from the true one, at one size.
struct Verdict {
  Puzzle puzzle;
  int constraints;
  std::optional<Counterexample> wrongly_allowed;
  std::optional<Counterexample> wrongly_forbidden;
};

/// Tries the text, with n (and m for octopi) given, at small sizes of the same kind of puzzle.
/// The verdicts end with the first size at which the models differ.
std::vector<Verdict> check_formulation(std::string_view text, const Puzzle& kind, Budget& budget);

}  // namespace searchlight::csp
