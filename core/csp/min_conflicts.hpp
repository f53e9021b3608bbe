#pragma once

#include <functional>
#include <span>

#include "base/random.hpp"
#include "csp/solver.hpp"

namespace searchlight::csp {

/// One move of min-conflicts, as it stands afterwards. The first, with no variable, is the start.
struct Repair {
  Var variable;
  const Assignment& assignment;
  /// For each value of the variable, the constraints it would break; kNone outside the domain.
  std::span<const int> counts;
  /// Whether the value was drawn at random to leave a plateau.
  bool is_random;
  /// The constraints that are broken.
  std::span<const int> broken;
};

/// Gives a conflicted variable its least conflicted value until nothing is broken. A step of the
/// budget is a move. It cannot show that there is no solution, unless a domain is empty.
Answer min_conflicts(const Model& model, Random random, Budget& budget,
                     const std::function<void(const Repair&)>& observe = {});

}  // namespace searchlight::csp
