#include "tour/instance.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/decimal.hpp"

namespace searchlight::tour {
namespace {

constexpr double kTsplibEarthRadius = 6378.388;
constexpr double kMeanEarthRadius = 6371.0088;

/// The angle at the centre of the globe. The arc sine of the chord stays exact for near places.
double angle_of(double chord) {
  return 2 * std::asin(std::min(1.0, chord / 2));
}

double sum_as_on_paper(double a, double b) {
  const double sum = a + b;
  return sum == std::floor(sum) ? sum : Decimal(sum).value();
}

}  // namespace

double Instance::rarer_distance(City from, City to) const {
  const auto along = [&](int axis) { return std::abs(sites[from][axis] - sites[to][axis]); };
  switch (metric) {
    case Metric::kCeiling:
      return std::ceil(straight_line(from, to));
    case Metric::kManhattan:
      return std::floor(along(0) + along(1) + along(2) + 0.5);
    case Metric::kMaximum:
      return std::floor(std::max({along(0), along(1), along(2)}) + 0.5);
    case Metric::kPseudoEuclidean:
      return std::ceil(std::sqrt(squared_distance(sites[from], sites[to]) / 10));
    case Metric::kGeographic:
      return std::floor(kTsplibEarthRadius * angle_of(straight_line(from, to)) + 1);
    default:
      return kMeanEarthRadius * angle_of(straight_line(from, to));
  }
}

double Instance::cost(const Order& order) const {
  double total = 0;
  for (int leg = 0; leg < legs() && total != kNoRoad; ++leg) {
    const double length = distance(order[leg], order[leg + 1 == size() ? 0 : leg + 1]);
    total = closed ? total + length : sum_as_on_paper(total, length);
  }
  return total;
}

Path Instance::priced(Order order) const {
  const double total = cost(order);
  return {total, std::move(order)};
}

std::optional<int> Instance::first_gap(const Order& order) const {
  for (int at = 0; at + 1 < std::ssize(order); ++at) {
    if (distance(order[at], order[at + 1]) == kNoRoad) return at;
  }
  return std::nullopt;
}

Order Instance::listed_order() const {
  Order order(names.size());
  std::iota(order.begin(), order.end(), 0);
  return order;
}

}  // namespace searchlight::tour
