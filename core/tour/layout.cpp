#include "tour/layout.hpp"

#include <algorithm>
#include <numbers>

namespace searchlight::tour {
namespace {

/// Each city's place along the line between two that lie far apart, by the law of cosines
/// (FastMap, of Faloutsos and Lin).
std::vector<double> project(const Order& cities, auto squared) {
  const auto farthest_from = [&](City from) {
    return std::ranges::max(cities, {}, [&](City to) { return squared(from, to); });
  };
  const City a = farthest_from(0);
  const City b = farthest_from(a);
  std::vector<double> places(cities.size());
  if (squared(a, b) <= 0) return places;
  for (const City city : cities) {
    places[city] =
        (squared(a, city) + squared(a, b) - squared(b, city)) / (2 * std::sqrt(squared(a, b)));
  }
  return places;
}

}  // namespace

std::vector<Point> layout_of(const Instance& instance) {
  if (!instance.points.empty()) return instance.points;
  const Order cities = instance.listed_order();
  std::vector<Point> points;
  if (!instance.closed) {
    for (const City city : cities) {
      const double angle = 2 * std::numbers::pi * city / instance.size();
      points.push_back({std::sin(angle), std::cos(angle)});
    }
    return points;
  }
  const auto squared = [&](City a, City b) {
    return instance.distance(a, b) * instance.distance(a, b);
  };
  const std::vector<double> x = project(cities, squared);
  const std::vector<double> y = project(
      cities, [&](City a, City b) { return squared(a, b) - (x[a] - x[b]) * (x[a] - x[b]); });
  for (const City city : cities) {
    points.push_back({x[city], y[city]});
  }
  return points;
}

}  // namespace searchlight::tour
