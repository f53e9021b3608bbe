#include "tour/chained/weights.hpp"

#include <algorithm>
#include <utility>

namespace searchlight::tour::chained {

void Weights::tabulate(auto weight) {
  table_.resize(size_ * size_);
  for (City a = 0; a < size_; ++a) {
    for (City b = 0; b < a; ++b) {
      table_[a * size_ + b] = table_[b * size_ + a] = weight(a, b);
    }
  }
}

Weights::Weights(const Instance& instance) : instance_(instance), size_(instance.size()) {
  // A table of a few megabytes is quicker than trigonometry.
  constexpr int kMostTabulated = 700;
  if (!instance.closed) {
    tabulate_graph();
  } else if (size_ <= kMostTabulated) {
    tabulate([&](City a, City b) { return instance.distance(a, b); });
  }
}

void Weights::tabulate_graph() {
  const int cities = instance_.size();
  double longest = 0;
  for (City from = 0; from < cities; ++from) {
    for (City to = 0; to < cities; ++to) {
      const double distance = instance_.distance(from, to);
      if (distance != kNoRoad) longest = std::max(longest, distance);
      split_ = split_ || distance != instance_.distance(to, from);
    }
  }
  const double missing = longest > 0 ? longest * cities : 1;
  const auto road = [&](City from, City to) {
    return from == cities || to == cities ? 0 : std::min(instance_.distance(from, to), missing);
  };
  size_ = split_ ? 2 * (cities + 1) : cities + 1;
  if (!split_) return tabulate(road);

  const double apart = 2 * missing;
  tabulate([&](City a, City b) {
    if (a / 2 == b / 2) return 0.0;
    if (a % 2 == b % 2) return 4 * apart;
    return apart + (a % 2 == 1 ? road(a / 2, b / 2) : road(b / 2, a / 2));
  });
}

double Weights::length(const Order& tour) const {
  double total = 0;
  City previous = tour.back();
  for (const City node : tour) {
    total += (*this)(previous, node);
    previous = node;
  }
  return total;
}

Order Weights::tour_of(const Order& order) const {
  Order tour = order;
  if (!instance_.closed) tour.push_back(instance_.size());
  if (!split_) return tour;
  Order doubled;
  for (const City city : tour) {
    doubled.insert(doubled.end(), {2 * city, 2 * city + 1});
  }
  return doubled;
}

Order Weights::order_of(Order tour) const {
  const City first = instance_.closed ? 0 : size_ - 1;
  std::ranges::rotate(tour, std::ranges::find(tour, first));
  if (instance_.closed) return tour;

  // The tour now begins at the extra node's way out, and must end at its way in.
  if (split_ && tour[1] == first - 1) std::reverse(tour.begin() + 1, tour.end());
  Order order;
  for (const City node : tour) {
    const City city = split_ ? node / 2 : node;
    if (city < instance_.size() && (!split_ || node % 2 == 0)) order.push_back(city);
  }
  return order;
}

}  // namespace searchlight::tour::chained
