#pragma once

#include <vector>

#include "base/budget.hpp"
#include "tour/chained/weights.hpp"

namespace searchlight::tour::chained {

/// The few edges at each node that a move may add.
struct Candidates {
  /// Those of the 1-tree. A chain of moves that counts them in is less often led astray.
  std::vector<double> penalties;
  /// Shortest first, with the penalties of both ends.
  Links links;

  void add_edges_of(const Order& tour, const Weights& weights);
};

/// The pairs and the edges of a tour, which make sure that the nodes are connected.
Links links_of(const Weights& weights, const std::vector<Pair>& pairs, const Order& tour);

/// Picks from the pool by α-nearness: how much longer the 1-tree grows if it must use an edge
/// (Helsgaun). That tells the edges of good tours far better than their length does.
Candidates alpha_candidates(Links pool, Budget& budget);

/// The nearest in each quadrant. Among dense clusters the 1-tree misjudges the long edges, and
/// these have them.
Candidates quadrant_candidates(const Weights& weights, const Order& tour);

}  // namespace searchlight::tour::chained
