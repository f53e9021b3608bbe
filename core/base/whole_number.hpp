#pragma once

#include <cmath>
#include <optional>
#include <string_view>

#include "base/text.hpp"

namespace searchlight {

/// The number that fills the text, if it is whole and from `low` to `high`. "3.0" counts.
inline std::optional<int> parse_whole(std::string_view text, int low, int high) {
  const std::optional<double> number = parse_number(text);
  if (!number || *number != std::floor(*number) || *number < low || *number > high) {
    return std::nullopt;
  }
  return static_cast<int>(*number);
}

}  // namespace searchlight
