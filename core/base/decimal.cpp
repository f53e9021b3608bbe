#include "base/decimal.hpp"

#include <cmath>

namespace searchlight {
namespace {

constexpr double kSmallestWithAllDigits = 1e14;
// The greatest power of ten that a double holds exactly, and so the finest step: 1e-22.
constexpr double kLargestScale = 1e22;

double round_to_significant_digits(double value) {
  if (value == std::floor(value)) return value;
  double scale = 1;
  while (std::fabs(value) * scale < kSmallestWithAllDigits && scale < kLargestScale) {
    scale *= 10;
  }
  return std::round(value * scale) / scale;
}

}  // namespace

Decimal::Decimal(double value) : value_(round_to_significant_digits(value)) {}

}  // namespace searchlight
