#include "csp/solver.hpp"

#include "csp/backtracking.hpp"

namespace searchlight::csp {

Outcome search(const Model& model, const Options& options, Budget& budget,
               const SolutionVisitor& visit) {
  Silent silent;
  return Backtracking(model, options, budget, silent).run(visit);
}

Answer first_solution(const Model& model, const Options& options, Budget& budget) {
  Answer answer;
  answer.outcome = search(model, options, budget, [&](const Assignment& solution) {
    answer.assignment = solution;
    return false;
  });
  return answer;
}

}  // namespace searchlight::csp
