#pragma once

#include <algorithm>
#include <array>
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
    if (store.is_assigned(arc.target) || arc.constraint == counted) continue;
    counted = arc.constraint;
    degree += weighted ? store.weight(arc.constraint) : 1;
  }
  return degree;
}

/// Lower comes first.
inline double rank_of(const Model& model, const Store& store, Var var, VariableOrder order) {
  if (order == VariableOrder::kDegree) {
    return -static_cast<double>(degree_of(model, store, var, false));
  }
  const int values = size_of(store.domain(var));
  if (order == VariableOrder::kFewestValues) return values;
  const std::uint64_t degree = degree_of(model, store, var, true);
  return degree == 0 ? kMostValues + values : values / static_cast<double>(degree);
}

inline Var first_with_one_value(const Model& model, const Store& store) {
  for (Var var = 0; var < model.size(); ++var) {
    if (!store.is_assigned(var) && std::has_single_bit(store.domain(var))) return var;
  }
  return kNone;
}

/// The variable to assign next, of which there must be one. Ties go to the first declared.
inline Var choose_variable(const Model& model, const Store& store, VariableOrder order) {
  if (order == VariableOrder::kFewestValues || order == VariableOrder::kWeightedDegree) {
    // Such a variable is no choice, so it is got out of the way before any is ranked.
    if (const Var forced = first_with_one_value(model, store); forced != kNone) return forced;
  }
  Var best = kNone;
  double best_rank = 0;
  for (Var var = 0; var < model.size(); ++var) {
    if (store.is_assigned(var)) continue;
    if (order == VariableOrder::kGiven) return var;
    const double rank = rank_of(model, store, var, order);
    if (best == kNone || rank < best_rank) {
      best = var;
      best_rank = rank;
    }
  }
  return best;
}

/// How many values this one would take from the unassigned variables that are paired with `var`.
inline int values_ruled_out(const Model& model, const Store& store, Var var, int position) {
  int count = 0;
  for (const int index : model.arcs_from(var)) {
    const Arc& arc = model.arcs()[index];
    if (arc.source == kNone || store.is_assigned(arc.target)) continue;
    count += size_of(store.domain(arc.target) & ~model.supports(arc, position));
  }
  return count;
}

/// The positions of a variable's remaining values, in the order in which to try them.
class OrderedValues {
 public:
  OrderedValues(const Model& model, const Store& store, Var var, ValueOrder order) {
    for (const int position : Positions(store.domain(var))) {
      positions_[count_++] = static_cast<std::uint8_t>(position);
    }
    if (order == ValueOrder::kLeastConstraining) sort_by_harm(model, store, var);
  }

  const std::uint8_t* begin() const { return positions_.data(); }
  const std::uint8_t* end() const { return positions_.data() + count_; }

 private:
  // Not inlined, so that its array is no part of each frame of the search's recursion.
  [[gnu::noinline]] void sort_by_harm(const Model& model, const Store& store, Var var) {
    std::array<int, kMostValues> harm{};
    for (const int position : *this) {
      harm[position] = values_ruled_out(model, store, var, position);
    }
    std::stable_sort(positions_.begin(), positions_.begin() + count_,
                     [&](int a, int b) { return harm[a] < harm[b]; });
  }

  std::array<std::uint8_t, kMostValues> positions_{};
  int count_ = 0;
};

}  // namespace searchlight::csp
