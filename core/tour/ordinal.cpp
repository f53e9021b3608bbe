#include "tour/ordinal.hpp"

#include <algorithm>
#include <bit>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace searchlight::tour {
namespace {

/// The cities not yet used, as a Fenwick tree, so that a code takes n log n and not n².
class Unused {
 public:
  explicit Unused(std::size_t cities) : counts_(cities + 1) {
    for (int node = 1; node < std::ssize(counts_); ++node) {
      counts_[node] = node & -node;
    }
  }

  int place_of(City city) const {
    int place = 0;
    for (int node = city + 1; node > 0; node -= node & -node) {
      place += counts_[node];
    }
    return place;
  }

  City city_at(int place) const {
    City city = 0;
    for (int stride = static_cast<int>(std::bit_floor(counts_.size())); stride > 0; stride /= 2) {
      if (city + stride >= std::ssize(counts_) || counts_[city + stride] >= place) continue;
      city += stride;
      place -= counts_[city];
    }
    return city;
  }

  void use(City city) {
    for (int node = city + 1; node < std::ssize(counts_); node += node & -node) {
      --counts_[node];
    }
  }

 private:
  std::vector<int> counts_;
};

}  // namespace

Code encode(const Order& order) {
  Unused unused(order.size());
  Code code;
  for (const City city : order) {
    code.push_back(unused.place_of(city));
    unused.use(city);
  }
  return code;
}

Order decode(const Code& code) {
  Unused unused(code.size());
  Order order;
  for (const int digit : code) {
    order.push_back(unused.city_at(digit));
    unused.use(order.back());
  }
  return order;
}

Code checked_code(Code digits, int cities) {
  if (std::ssize(digits) == cities - 1) digits.push_back(1);
  if (std::ssize(digits) != cities) {
    throw InputError(join("A code for ", cities, " cities has ", cities - 1, " or ", cities,
                          " digits, not ", digits.size(), "."));
  }
  for (int index = 0; index < cities; ++index) {
    const int left = cities - index;
    if (digits[index] >= 1 && digits[index] <= left) continue;
    throw InputError(
        join("Digit ", index + 1, " is ", digits[index], ", but ",
             left == 1 ? "one city is left, so it must be 1."
                       : join(left, " cities are left, so it must be from 1 to ", left, ".")));
  }
  return digits;
}

Code one_point_crossover(const Code& head, Code tail, int point) {
  std::copy_n(head.begin(), point, tail.begin());
  return tail;
}

}  // namespace searchlight::tour
