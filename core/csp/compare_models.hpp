#pragma once

#include <optional>

#include "csp/solver.hpp"

namespace searchlight::csp {

/// A solution of one model that another refuses.
struct Counterexample {
  /// The values themselves, not their positions.
  std::vector<int> values;
  /// The variables of the rule that it breaks, or the one whose domain lacks its value.
  std::vector<Var> culprits;
  /// Unset when a domain is the cause.
  std::optional<Reason> reason;
};

/// The first solution of `model` that is none of `judge`, which has as many variables.
/// Throws LimitError when the budget ends first.
std::optional<Counterexample> solution_refused_by(const Model& model, const Model& judge,
                                                  Budget& budget);

}  // namespace searchlight::csp
