#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <vector>

#include "base/budget.hpp"
#include "tour/chained/candidates.hpp"
#include "tour/chained/cycle.hpp"
#include "tour/chained/trial_path.hpp"

namespace searchlight::tour::chained {

/// Lin and Kernighan's search, on a tour that it owns.
///
/// A chain removes an edge t1-t2, and then by turns adds an edge at the loose end and removes one,
/// for as long as what it has removed outweighs what it has added. Each link of the chain is a
/// 3-opt move, which takes in Or-opt's moving of a run. The chain is carried out once joining the
/// loose end to t1 would shorten the tour.
class Improver {
 public:
  Improver(const Weights& weights, const Candidates& candidates, const Order& tour, Budget& budget);

  const Cycle& cycle() const { return cycle_; }
  double length() const { return length_; }
  /// Smaller differences of length are rounding.
  double tolerance() const { return tolerance_; }

  void assign(const Order& tour);
  /// Wakes its four nodes.
  void apply(Exchange exchange);

  /// Clears a node's don't-look bit. Chains begin only at nodes that are awake.
  void wake(City node);
  /// Tries the chains from one node. False when none is awake or the budget is spent.
  bool improve_next();

  /// Makes the tour as it stands the one that revert() returns to.
  void keep();
  void revert();

 private:
  static constexpr int kDeepest = 10;
  /// So many first steps are followed up, but only the best of each later one.
  static constexpr int kWidest = 3;
  static_assert(2 * kDeepest < TrialPath::kMostPieces);

  enum class Shape : std::uint8_t {
    kOneReversal,   ///< 2-opt, which only ever ends a chain.
    kTwoReversals,  ///< 2-opt, and 2-opt again from the new loose end.
    kBothTurned,    ///< Two neighbouring stretches each turn round in place.
    kMovedRun,      ///< Two neighbouring stretches trade places.
  };

  /// Adds t2-t3 and t4-t5, removes t3-t4 and t5-t6, and so leaves t6 loose.
  struct Step {
    Shape shape;
    City t2, t3, t4, t5, t6;
    /// The higher rank of each removed edge.
    int first_cut, second_cut;
    double gain;
  };

  /// The most promising steps, best first.
  struct Shortlist {
    std::array<Step, kWidest> steps;
    int size = 0;
    int room;

    void offer(const Step& step);
  };

  double weight(City a, City b) const {
    return weights_(a, b) + (candidates_.penalties[a] + candidates_.penalties[b]);
  }
  TrialPath::Spot locate(City node, int depth) const;

  /// These four return true when they have shortened the tour.
  bool extend(int depth, City loose, double gain);
  bool begin_step(int depth, City t2, City t3, double gain, Shortlist& shortlist);
  bool finish_step(int depth, Step step, bool closes_loop, Shortlist& shortlist);
  bool try_closing(int depth, const Step& step, City loose);

  void imagine(int depth, const Step& step);
  void carry_out(const Step& step);

  const Weights& weights_;
  const Candidates& candidates_;
  Budget& budget_;
  Cycle cycle_;
  double length_;
  double kept_length_;
  double tolerance_;
  std::vector<Exchange> journal_;
  std::deque<City> queue_;
  std::vector<std::uint8_t> awake_;

  City t1_ = 0;
  int direction_ = 1;
  int origin_ = 0;
  std::array<Step, kDeepest> chain_{};
  std::array<TrialPath, kDeepest> paths_;
};

}  // namespace searchlight::tour::chained
