#pragma once

#include <compare>

namespace searchlight {

/// A number that adds up as it does on paper: 0.1 + 0.2 equals 0.3.
///
/// Every value is rounded to 15 significant digits, which a double holds exactly enough for the
/// binary error of one addition to round away. Unlike comparing with a tolerance, this keeps
/// equality transitive, as a priority queue needs.
class Decimal {
 public:
  constexpr Decimal() = default;
  explicit Decimal(double value);

  constexpr double value() const { return value_; }

  friend Decimal operator+(Decimal a, Decimal b) { return Decimal(a.value_ + b.value_); }
  friend constexpr auto operator<=>(Decimal, Decimal) = default;

 private:
  double value_ = 0;
};

}  // namespace searchlight
