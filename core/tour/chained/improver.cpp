#include "tour/chained/improver.hpp"

#include <algorithm>

namespace searchlight::tour::chained {

Improver::Improver(const Weights& weights, const Candidates& candidates, const Order& tour,
                   Budget& budget)
    : weights_(weights),
      candidates_(candidates),
      budget_(budget),
      cycle_(tour),
      length_(weights.length(tour)),
      kept_length_(length_),
      tolerance_(1e-13 * length_),
      awake_(tour.size()) {}

void Improver::assign(const Order& tour) {
  cycle_.assign(tour);
  length_ = weights_.length(tour);
  keep();
}

void Improver::apply(Exchange exchange) {
  const auto [a, b, c, d] = exchange;
  length_ += (weights_(a, c) + weights_(b, d)) - (weights_(a, b) + weights_(c, d));
  cycle_.apply(exchange);
  journal_.push_back(exchange);
  for (const City node : {a, b, c, d}) {
    wake(node);
  }
}

void Improver::wake(City node) {
  if (awake_[node] == 0) queue_.push_back(node);
  awake_[node] = 1;
}

void Improver::keep() {
  journal_.clear();
  kept_length_ = length_;
}

void Improver::revert() {
  for (; !journal_.empty(); journal_.pop_back()) {
    cycle_.apply(journal_.back().undoing());
  }
  length_ = kept_length_;
}

bool Improver::improve_next() {
  if (queue_.empty() || !budget_.spend()) return false;
  t1_ = queue_.front();
  queue_.pop_front();
  awake_[t1_] = 0;
  for (const int direction : {1, -1}) {
    const City t2 = cycle_.beside(t1_, direction);
    direction_ = direction;
    origin_ = cycle_.position(t2);
    paths_[0].start(cycle_.size());
    if (extend(0, t2, weight(t1_, t2))) break;
  }
  return true;
}

TrialPath::Spot Improver::locate(City node, int depth) const {
  const int offset = (cycle_.position(node) - origin_) * direction_;
  return paths_[depth].locate(offset < 0 ? offset + cycle_.size() : offset);
}

void Improver::Shortlist::offer(const Step& step) {
  if (size == room && (room == 0 || step.gain <= steps[size - 1].gain)) return;
  int place = size < room ? size++ : size - 1;
  for (; place > 0 && steps[place - 1].gain < step.gain; --place) {
    steps[place] = steps[place - 1];
  }
  steps[place] = step;
}

bool Improver::extend(int depth, City loose, double gain) {
  Shortlist shortlist;
  shortlist.room = depth == 0 ? kWidest : std::min(1, kDeepest - 1 - depth);
  // An edge of the tour is either in the path already or was removed by this chain.
  const City next = cycle_.beside(loose, 1);
  const City previous = cycle_.beside(loose, -1);
  for (const auto& [added, t3] : candidates_.links[loose]) {
    if (gain - added <= tolerance_) break;
    if (t3 == next || t3 == previous) continue;
    if (begin_step(depth, loose, t3, gain - added, shortlist)) return true;
  }
  for (int index = 0; index < shortlist.size && !budget_.exhausted(); ++index) {
    const Step& step = chain_[depth] = shortlist.steps[index];
    imagine(depth, step);
    if (extend(depth + 1, step.t6, step.gain)) return true;
  }
  return false;
}

bool Improver::begin_step(int depth, City t2, City t3, double gain, Shortlist& shortlist) {
  const TrialPath::Spot spot = locate(t3, depth);
  if (spot.rank < 2) return false;
  for (const int side : {-1, 1}) {
    if (!spot.has_old_edge(side)) continue;
    const City t4 = cycle_.beside(t3, side * spot.direction * direction_);
    const int cut = spot.cut(side);
    const Step step{Shape::kOneReversal, t2, t3, t4, t4, t4, cut, cut, gain + weight(t3, t4)};
    const bool closes_loop = side > 0;
    if (!closes_loop && try_closing(depth, step, t4)) return true;
    if (finish_step(depth, step, closes_loop, shortlist)) return true;
  }
  return false;
}

/// If t4 lies beyond t3, the path's first part has become a loop, which t5 must break open.
bool Improver::finish_step(int depth, Step step, bool closes_loop, Shortlist& shortlist) {
  const double gain = step.gain;
  const auto improves = [&](Link link, TrialPath::Spot spot, Shape shape, int side) {
    step.second_cut = spot.cut(side);
    if (!spot.has_old_edge(side) || step.second_cut == step.first_cut) return false;
    step.shape = shape;
    step.t5 = link.to;
    step.t6 = cycle_.beside(step.t5, side * spot.direction * direction_);
    step.gain = gain - link.weight + weight(step.t5, step.t6);
    shortlist.offer(step);
    return try_closing(depth, step, step.t6);
  };
  const City next = cycle_.beside(step.t4, 1);
  const City previous = cycle_.beside(step.t4, -1);
  for (const Link link : candidates_.links[step.t4]) {
    if (gain - link.weight <= tolerance_ || !budget_.spend()) break;
    if (link.to == next || link.to == previous) continue;
    const TrialPath::Spot spot = locate(link.to, depth);
    const bool in_first_part = spot.rank < step.first_cut;
    if (!closes_loop && improves(link, spot, Shape::kTwoReversals, in_first_part ? 1 : -1))
      return true;
    if (!closes_loop || !in_first_part) continue;
    if (improves(link, spot, Shape::kMovedRun, 1) || improves(link, spot, Shape::kBothTurned, -1))
      return true;
  }
  return false;
}

bool Improver::try_closing(int depth, const Step& step, City loose) {
  if (step.gain - weight(loose, t1_) <= tolerance_) return false;
  for (int earlier = 0; earlier < depth; ++earlier) {
    carry_out(chain_[earlier]);
  }
  carry_out(step);
  return true;
}

void Improver::imagine(int depth, const Step& step) {
  TrialPath& path = paths_[depth + 1];
  path.copy(paths_[depth]);
  const int first = step.first_cut;
  const int second = step.second_cut;
  if (step.shape == Shape::kTwoReversals) {
    path.reverse(0, first);
    path.reverse(0, second < first ? first - second : second);
    return;
  }
  path.reverse(0, second);
  path.reverse(second, first);
  if (step.shape == Shape::kMovedRun) path.reverse(0, first);
}

void Improver::carry_out(const Step& step) {
  const auto& [shape, t2, t3, t4, t5, t6, first_cut, second_cut, gain] = step;
  if (shape == Shape::kBothTurned) {
    apply({t1_, t2, t6, t5});
    apply({t2, t5, t3, t4});
  } else if (shape == Shape::kMovedRun) {
    apply({t1_, t2, t3, t4});
    apply({t1_, t3, t6, t5});
    apply({t3, t5, t2, t4});
  } else {
    apply({t1_, t2, t4, t3});
    if (shape == Shape::kTwoReversals) apply({t1_, t4, t6, t5});
  }
}

}  // namespace searchlight::tour::chained
