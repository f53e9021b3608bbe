#pragma once

#include <vector>

#include "tour/instance.hpp"

namespace searchlight::tour {

/// The ordinal code of an order: digit k picks the k-th of the cities still unused.
using Code = std::vector<int>;

Code encode(const Order& order);
/// The code must be whole and in range.
Order decode(const Code& code);

/// Digits as a person gives them, with or without the last, as a whole code; or an InputError.
Code checked_code(Code digits, int cities);

/// The first `point` digits of one code, and the rest of the other.
Code one_point_crossover(const Code& head, Code tail, int point);

}  // namespace searchlight::tour
