#include "tour/chained/greedy.hpp"

#include <array>
#include <numeric>

#include "tour/chained/near_pairs.hpp"

namespace searchlight::tour::chained {
namespace {

constexpr City kNone = -1;

/// Paths that between them hold every node.
class Fragments {
 public:
  explicit Fragments(int nodes) : joined_(nodes, {kNone, kNone}), other_end_(nodes) {
    std::iota(other_end_.begin(), other_end_.end(), 0);
  }

  void join(const std::vector<Pair>& pairs) {
    for (const auto& [weight, a, b] : pairs) {
      if (!is_end(a) || !is_end(b) || other_end_[a] == b) continue;
      joined_[a][joined_[a][0] == kNone ? 0 : 1] = b;
      joined_[b][joined_[b][0] == kNone ? 0 : 1] = a;
      const City beyond_a = other_end_[a];
      const City beyond_b = other_end_[b];
      other_end_[beyond_a] = beyond_b;
      other_end_[beyond_b] = beyond_a;
    }
  }

  Order ends() const {
    Order loose;
    for (City node = 0; node < std::ssize(joined_); ++node) {
      if (is_end(node)) loose.push_back(node);
    }
    return loose;
  }

  Order end_to_end() const {
    Order order;
    for (const City end : ends()) {
      if (other_end_[end] < end) continue;
      for (City previous = kNone, node = end; node != kNone;) {
        order.push_back(node);
        node = joined_[node][joined_[node][0] == previous ? 1 : 0];
        previous = order.back();
      }
    }
    return order;
  }

 private:
  bool is_end(City node) const { return joined_[node][1] == kNone; }

  std::vector<std::array<City, 2>> joined_;
  Order other_end_;
};

}  // namespace

Order greedy_tour(const Weights& weights, const std::vector<Pair>& pairs) {
  constexpr int kMostRounds = 20;
  Fragments fragments(weights.size());
  fragments.join(pairs);
  for (int round = 0; round < kMostRounds; ++round) {
    const Order ends = fragments.ends();
    if (ends.size() <= 2) break;
    fragments.join(near_pairs(weights, ends, {.nearest = 5, .in_each_quadrant = 0}));
  }
  return fragments.end_to_end();
}

}  // namespace searchlight::tour::chained
