#include "csp/min_conflicts.hpp"

#include <algorithm>

namespace searchlight::csp {
namespace {

/// After this many moves without a new best, one move in kNoise is random.
constexpr int kPatience = 20;
constexpr int kNoise = 8;

class LocalSearch {
 public:
  LocalSearch(const Model& model, Random random)
      : model_(model),
        random_(random),
        assignment_(model.size(), kNone),
        place_in_broken_(model.constraints().size(), kNone) {
    for (Var var = 0; var < model.size(); ++var) {
      assignment_[var] = any_of(model.variable(var).domain);
    }
    for (Var var = 0; var < model.size(); ++var) {
      update_broken(var);
    }
  }

  Answer run(Budget& budget, const std::function<void(const Repair&)>& observe) {
    if (observe) observe({kNone, assignment_, {}, false, broken_});
    Outcome outcome;
    std::size_t fewest = broken_.size();
    int stalled = 0;
    while (!broken_.empty() && budget.spend()) {
      const Var var = random_.pick(model_.constraints()[random_.pick(broken_)].scope);
      const Domain best = least_conflicted(var);
      const bool is_random = stalled >= kPatience && random_.below(kNoise) == 0;
      assignment_[var] = any_of(is_random ? model_.variable(var).domain : best);
      update_broken(var);
      stalled = broken_.size() < fewest ? 0 : std::min(stalled + 1, kPatience);
      fewest = std::min(fewest, broken_.size());
      ++outcome.effort.assignments;
      if (observe) observe({var, assignment_, counts_, is_random, broken_});
    }
    outcome.effort.checks = checks_;
    if (!broken_.empty()) return {outcome, {}};
    outcome.status = Status::kSolved;
    outcome.solutions = 1;
    return {outcome, assignment_};
  }

 private:
  int any_of(Domain domain) {
    for (int skipped = random_.below(size_of(domain)); skipped > 0; --skipped) {
      domain &= domain - 1;
    }
    return first_of(domain);
  }

  /// Calls `visit(constraint, is_broken)` for each constraint on the variable.
  void check_constraints(Var var, auto visit) {
    int last = kNone;
    for (const int index : model_.arcs_from(var)) {
      const Arc& arc = model_.arcs()[index];
      if (std::exchange(last, arc.constraint) == arc.constraint) continue;
      ++checks_;
      visit(arc.constraint,
            arc.source == kNone
                ? model_.broken_rule(arc.constraint, assignment_) != nullptr
                : !contains(model_.supports(arc, assignment_[var]), assignment_[arc.target]));
    }
  }

  /// Fills counts_, and leaves the variable at one of the values tried.
  Domain least_conflicted(Var var) {
    counts_.assign(model_.variable(var).values.size(), kNone);
    Domain best = 0;
    for (const int position : Positions(model_.variable(var).domain)) {
      assignment_[var] = position;
      int count = 0;
      check_constraints(var, [&](int /*constraint*/, bool is_broken) { count += is_broken; });
      counts_[position] = count;
      if (best != 0 && count < counts_[first_of(best)]) best = 0;
      if (best == 0 || count == counts_[first_of(best)]) best |= only(position);
    }
    return best;
  }

  void update_broken(Var var) {
    check_constraints(var, [&](int constraint, bool is_broken) {
      const int place = place_in_broken_[constraint];
      if (is_broken && place == kNone) {
        place_in_broken_[constraint] = static_cast<int>(broken_.size());
        broken_.push_back(constraint);
      } else if (!is_broken && place != kNone) {
        broken_[place] = broken_.back();
        place_in_broken_[broken_.back()] = place;
        place_in_broken_[constraint] = kNone;
        broken_.pop_back();
      }
    });
  }

  const Model& model_;
  Random random_;
  Assignment assignment_;
  std::vector<int> broken_;
  std::vector<int> place_in_broken_;
  std::vector<int> counts_;
  std::uint64_t checks_ = 0;
};

}  // namespace

Answer min_conflicts(const Model& model, Random random, Budget& budget,
                     const std::function<void(const Repair&)>& observe) {
  const auto is_empty = [](const Variable& variable) { return variable.domain == 0; };
  if (std::ranges::any_of(model.variables(), is_empty)) {
    Answer answer;
    answer.outcome.status = Status::kUnsatisfiable;
    return answer;
  }
  return LocalSearch(model, random).run(budget, observe);
}

}  // namespace searchlight::csp
