#pragma once

#include <algorithm>
#include <cstdint>

#include "csp/options.hpp"
#include "csp/store.hpp"

namespace searchlight::csp {

/// The constraints between a variable and unassigned ones, counted once each or by their weights.
inline std::uint64_t degree_of(const Model& model, const Store& store, Var var, bool weighted) {
  std::uint64_t degree = 0;
  int counted = kNone;
  for (const int index : model.arcs_from(var)) {
    const Arc& arc = model.arcs()[index];
    if (arc.constraint == counted) continue;
    // A product is quicker here than a branch, which would be guessed wrong half the time.
    const std::uint64_t is_open = store.is_assigned(arc.target) ? 0 : 1;
    degree += is_open * (weighted ? store.weight(arc.constraint) : 1);
    if (arc.source == kNone && is_open == 1) counted = arc.constraint;
  }
  return degree;
}

/// Lower comes first.
inline double rank_of(const Model& model, const Store& store, Var var, VariableOrder order) {
  if (order == VariableOrder::kDegree) {
    return -static_cast<double>(degree_of(model, store, var, false));
  }
  const int values = store.size(var);
  if (order == VariableOrder::kFewestValues) return values;
  if (order == VariableOrder::kFewestThenDegree) {
    // The fraction is below 1, so it settles only ties.
    return values + 1 / static_cast<double>(2 + degree_of(model, store, var, false));
  }
  const std::uint64_t degree = degree_of(model, store, var, true);
  return degree == 0 ? kMostWideValues + values : values / static_cast<double>(degree);
}

/// Whether the rank by weighted degree could be lower, found without a look at each neighbour.
inline bool may_rank_below(const Model& model, const Store& store, Var var, double rank) {
  // Signed, because a processor turns only that into a double in one instruction.
  const auto most_degree = std::max<std::int64_t>(
      static_cast<std::int64_t>(model.arcs_from(var).size() + store.failures(var)), 1);
  return store.size(var) < rank * static_cast<double>(most_degree);
}

inline Var first_with_values(const Model& model, const Store& store, Var first, int count) {
  for (Var var = first; var < model.size(); ++var) {
    if (store.size(var) == count && !store.is_assigned(var)) return var;
  }
  return kNone;
}

/// The variable to assign next, of which there must be one. Ties go to the first declared.
inline Var choose_variable(const Model& model, const Store& store, const Options& options) {
  const VariableOrder order = options.variable_order;
  Var first = 0;
  while (store.is_assigned(first)) {
    ++first;
  }
  if (order == VariableOrder::kGiven) return first;
  if (counts_values(order) && order != VariableOrder::kFewestThenDegree) {
    // A variable that offers no choice is got out of the way before any is ranked. Only plain
    // backtracking comes this far with an empty domain.
    for (int count = options.inference == Inference::kNothing ? 0 : 1; count <= 1; ++count) {
      if (const Var forced = first_with_values(model, store, first, count); forced != kNone)
        return forced;
    }
  }
  const bool is_weighted = order == VariableOrder::kWeightedDegree;
  Var best = first;
  double best_rank = rank_of(model, store, first, order);
  for (Var var = first + 1; var < model.size(); ++var) {
    if (store.is_assigned(var)) continue;
    if (is_weighted && !may_rank_below(model, store, var, best_rank)) continue;
    const double rank = rank_of(model, store, var, order);
    if (rank < best_rank) {
      best = var;
      best_rank = rank;
    }
  }
  return best;
}

}  // namespace searchlight::csp
