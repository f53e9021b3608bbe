#pragma once

#include <array>
#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace searchlight::tour {

/// Numbered from 0. A graph's cities are numbered in alphabetical order, so that comparing two
/// orders compares their spellings.
using City = int;
/// Every city once. It need not be a path: it may use a road that does not exist.
using Order = std::vector<City>;

/// The length of a missing road, and so the cost of an order that is not a path.
constexpr double kNoRoad = std::numeric_limits<double>::infinity();

constexpr int kMostCities = 100'000;
/// These two kinds of instance hold a table of n² distances.
constexpr int kMostMatrixCities = 3'000;
constexpr int kMostGraphCities = 1'000;

/// Paths sort by cost, and equal costs alphabetically.
struct Path {
  double cost = kNoRoad;
  Order order;

  bool exists() const { return cost != kNoRoad; }
  friend auto operator<=>(const Path&, const Path&) = default;
};

/// TSPLIB's metrics, which round to whole numbers, and then two that do not.
enum class Metric : std::uint8_t {
  kTable,
  kEuclidean,
  kCeiling,
  kManhattan,
  kMaximum,
  kPseudoEuclidean,
  kGeographic,
  kExact,
  kGreatCircle,
};

using Site = std::array<double, 3>;

/// Where a city is drawn; y grows upward.
struct Point {
  double x;
  double y;
};

inline double squared_distance(const Site& a, const Site& b) {
  const double x = a[0] - b[0];
  const double y = a[1] - b[1];
  const double z = a[2] - b[2];
  return x * x + y * y + z * z;
}

struct Instance {
  std::string title;
  std::vector<std::string> names;
  /// A tour returns to its first city. Graph text asks for an open path.
  bool closed = true;
  Metric metric = Metric::kTable;
  /// For Metric::kTable, row by row.
  std::vector<double> table;
  /// For the other metrics. Places on the globe are unit vectors.
  std::vector<Site> sites;
  /// Empty if the text does not say where the cities are.
  std::vector<Point> points;

  int size() const { return static_cast<int>(names.size()); }

  double distance(City from, City to) const {
    if (metric == Metric::kTable) return table[from * names.size() + to];
    if (metric == Metric::kEuclidean) return std::floor(straight_line(from, to) + 0.5);
    if (metric == Metric::kExact) return straight_line(from, to);
    return rarer_distance(from, to);
  }

  /// The number of roads that an order uses.
  int legs() const { return closed && size() > 1 ? size() : size() - 1; }

  /// On a graph, decimals add up as they do on paper, so that ties are true ties.
  double cost(const Order& order) const;
  Path priced(Order order) const;
  /// The first position from which no road leads to the next.
  std::optional<int> first_gap(const Order& order) const;
  Order listed_order() const;

 private:
  double straight_line(City a, City b) const {
    return std::sqrt(squared_distance(sites[a], sites[b]));
  }
  double rarer_distance(City from, City to) const;
};

}  // namespace searchlight::tour
