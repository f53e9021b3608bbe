#pragma once

#include <functional>

#include "base/budget.hpp"
#include "csp/model.hpp"
#include "csp/options.hpp"

namespace searchlight::csp {

/// Is given each solution in turn, and returns whether the next is wanted.
using SolutionVisitor = std::function<bool(const Assignment&)>;

Outcome search(const Model& model, const Options& options, Budget& budget,
               const SolutionVisitor& visit);

struct Answer {
  Outcome outcome;
  /// Empty unless solved.
  Assignment assignment;
};

Answer first_solution(const Model& model, const Options& options, Budget& budget);

}  // namespace searchlight::csp
