#pragma once

#include <vector>

#include "base/budget.hpp"
#include "tour/chained/weights.hpp"

namespace searchlight::tour::chained {

/// A minimum spanning tree and one more edge at a leaf, after adding to each edge the penalties of
/// its two ends. Penalties change every tour by the same amount, so they keep the best tour best;
/// and no tour is shorter than the 1-tree (Held and Karp).
struct OneTree {
  /// Without the penalties that any tour would pay.
  double bound = 0;
  std::vector<int> degrees;
  /// The order in which Prim's method reached the nodes, and the edge by which it reached each.
  Order reached;
  std::vector<double> entry_weights;
};

/// The links must connect the nodes, and give each at least two edges.
OneTree one_tree(const Links& links, const std::vector<double>& penalties);

/// The bound of the 1-tree over all edges, which unlike that over a few is sure to hold.
double full_bound(const Weights& weights, const std::vector<double>& penalties);

/// Penalties that make the 1-tree nearly a tour, by subgradient ascent. It takes so many `rounds`,
/// or a quarter of the budget.
std::vector<double> ascend(const Links& links, int rounds, Budget& budget);

}  // namespace searchlight::tour::chained
