#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "csp/model.hpp"

namespace searchlight::csp {

/// The state of a search: what is assigned and what is left. A trail of changes takes it back.
class Store {
 public:
  explicit Store(const Model& model)
      : assignment_(model.size(), kNone), weights_(model.constraints().size(), 1) {
    for (const Variable& variable : model.variables()) {
      domains_.push_back(variable.domain);
    }
  }

  Domain domain(Var var) const { return domains_[var]; }
  const Assignment& assignment() const { return assignment_; }
  bool is_assigned(Var var) const { return assignment_[var] != kNone; }

  void narrow(Var var, Domain domain) {
    trail_.push_back({var, domains_[var]});
    domains_[var] = domain;
  }

  /// Returns the mark that unassign() needs.
  std::size_t assign(Var var, int position) {
    const std::size_t mark = trail_.size();
    assignment_[var] = position;
    narrow(var, only(position));
    return mark;
  }

  /// Also gives back every value removed since the assignment.
  void unassign(Var var, std::size_t mark) {
    assignment_[var] = kNone;
    for (; trail_.size() > mark; trail_.pop_back()) {
      domains_[trail_.back().var] = trail_.back().before;
    }
  }

  /// One more than the failures that a constraint has caused. Backtracking keeps these.
  std::uint64_t weight(int constraint) const { return weights_[constraint]; }
  void blame(int constraint) { ++weights_[constraint]; }

 private:
  struct Change {
    Var var;
    Domain before;
  };

  std::vector<Domain> domains_;
  Assignment assignment_;
  std::vector<Change> trail_;
  std::vector<std::uint64_t> weights_;
};

}  // namespace searchlight::csp
