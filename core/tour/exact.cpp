#include "tour/exact.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace searchlight::tour {
namespace {

/// A bit for each city.
using Cities = unsigned;
/// What comes before the first city of an open path.
constexpr City kNowhere = -1;

class HeldKarp {
 public:
  explicit HeldKarp(const Instance& instance)
      : size_(instance.size()), roads_(size_ * size_), rest_((Cities{1} << size_) * size_) {
    for (City from = 0; from < size_; ++from) {
      for (City to = 0; to < size_; ++to) {
        roads_[from * size_ + to] = from == to ? 0 : instance.distance(from, to);
      }
      rest_[from] = instance.closed ? roads_[from * size_] : 0;
    }
    for (Cities left = 1; left < Cities{1} << size_; ++left) {
      if (instance.closed && (left & 1) != 0) continue;  // A tour may as well begin at city 0.
      for (City from = 0; from < size_; ++from) {
        if ((left >> from & 1) == 0) rest_[left * size_ + from] = cheapest(from, left);
      }
    }
  }

  /// The cost of going on to `next`, and from there through the others that are left.
  double by_way_of(City from, City next, Cities left) const {
    const double road = from == kNowhere ? 0 : roads_[from * size_ + next];
    return road + rest_[(left ^ Cities{1} << next) * size_ + next];
  }

  double cheapest(City from, Cities left) const {
    double least = kNoRoad;
    for (Cities choices = left; choices != 0; choices &= choices - 1) {
      least = std::min(least, by_way_of(from, std::countr_zero(choices), left));
    }
    return least;
  }

 private:
  int size_;
  std::vector<double> roads_;
  /// By the set of cities left and the city at hand: the cheapest way to finish.
  std::vector<double> rest_;
};

}  // namespace

Path held_karp(const Instance& instance) {
  if (instance.size() > kMostExactCities) {
    throw InputError(join("The exact method takes at most ", kMostExactCities, " cities, not ",
                          instance.size(), "."));
  }
  constexpr double kRounding = 1 + 1e-14;
  const HeldKarp table(instance);
  Order order;
  if (instance.closed) order.push_back(0);
  for (Cities left = (Cities{1} << instance.size()) - 1 - (instance.closed ? 1 : 0); left != 0;) {
    const City from = order.empty() ? kNowhere : order.back();
    const double least = table.cheapest(from, left);
    if (least == kNoRoad) return {};
    City next = 0;
    while ((left >> next & 1) == 0 || table.by_way_of(from, next, left) > least * kRounding) {
      ++next;
    }
    order.push_back(next);
    left ^= Cities{1} << next;
  }
  return instance.priced(std::move(order));
}

}  // namespace searchlight::tour
