#pragma once

#include <vector>

#include "tour/instance.hpp"

namespace searchlight::tour::chained {

/// An instance in the one form that Lin-Kernighan search knows: a closed tour on a complete,
/// symmetric graph.
///
/// An open path becomes a tour through one more node, at no distance from any city. A missing
/// road becomes one that is dearer than any path. One-way roads split each node into a way in and
/// a way out, which a tour is paid to keep together (Jonker and Volgenant).
class Weights {
 public:
  explicit Weights(const Instance& instance);

  int size() const { return size_; }
  double operator()(City a, City b) const {
    return table_.empty() ? instance_.distance(a, b) : table_[a * size_ + b];
  }
  double length(const Order& tour) const;
  /// Empty unless distances grow with those between these points.
  const std::vector<Site>& sites() const { return instance_.sites; }

  Order tour_of(const Order& order) const;
  Order order_of(Order tour) const;

 private:
  void tabulate(auto weight);
  void tabulate_graph();

  const Instance& instance_;
  int size_;
  bool split_ = false;
  std::vector<double> table_;
};

/// An edge between two nodes.
struct Pair {
  double weight;
  City a;
  City b;

  friend auto operator<=>(const Pair&, const Pair&) = default;
};

/// An edge as one of its ends sees it.
struct Link {
  double weight;
  City to;
};

/// For each node, some of its edges.
using Links = std::vector<std::vector<Link>>;

}  // namespace searchlight::tour::chained
