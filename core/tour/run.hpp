#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/budget.hpp"
#include "base/random.hpp"
#include "tour/instance.hpp"

namespace searchlight::tour {

/// Where a search stands, and the best that it has seen.
struct Frame {
  std::uint64_t steps;
  double milliseconds;
  const Path& current;
  const Path& best;
};

using FrameCallback = std::function<void(const Frame&)>;

/// What every method shares: the instance, the budget, the dice, and the best path so far.
///
/// A step of the budget is one move priced. Pricing a whole path takes a step for each city.
class Run {
 public:
  Run(const Instance& searched, Budget& allowed, std::uint64_t seed, FrameCallback on_frame = {});

  const Instance& instance;
  Budget& budget;
  Random random;

  bool spend(int steps);

  /// Keeps the path if it is the cheapest yet.
  void offer(const Path& path) {
    if (path.cost < best_.cost) best_ = path;
  }
  const Path& best() const { return best_; }

  /// Frames are dense at first, when a tour changes most, and later come ten times a second.
  bool frame_due() { return on_frame_ && budget.spent() >= next_look_ && look_at_clock(); }
  /// Frames depend on the clock, so what they see must not reach the result: it is not offered.
  void show(const Path& current);
  /// The cheapest of this path, those offered and those shown.
  const Path& best_seen(const Path& current);

  /// The first `count` of the given starts, made up to that number with random paths.
  std::vector<Path> starts(const std::vector<Order>& given, int count);
  /// Throws a LimitError if the graph has so few paths that none turns up.
  Path random_path();

 private:
  bool look_at_clock();

  FrameCallback on_frame_;
  Path best_;
  Path best_seen_;
  std::uint64_t next_look_ = 0;
  std::uint64_t next_frame_ = 0;
  double last_frame_ms_ = 0;
};

/// Throws an InputError that names the missing road, if there is one.
Path checked_path(const Instance& instance, const Order& order);

}  // namespace searchlight::tour
