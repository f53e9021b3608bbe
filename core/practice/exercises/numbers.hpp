#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace searchlight::practice {

struct WrittenNumber {
  double value;
  std::string lead;  ///< What stands between it and the number before, trimmed and in lower case.
};

/// The numbers in a text. A dash straight after a number is no minus sign.
std::vector<WrittenNumber> read_numbers(std::string_view text);

/// The numbers, with `2-4`, `2..4` and `2 to 4` spelt out. Each must be whole and from low to
/// high; `what` begins the message of the InputError otherwise.
std::vector<int> with_ranges(const std::vector<WrittenNumber>& numbers, int low, int high,
                             std::string_view what);

}  // namespace searchlight::practice
