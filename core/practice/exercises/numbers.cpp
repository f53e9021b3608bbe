#include "practice/exercises/numbers.hpp"

#include <algorithm>
#include <cmath>

#include "base/errors.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "graph/words.hpp"

namespace searchlight::practice {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr auto kMinusSigns = names("-", "−", "–");
constexpr auto kRangeMarks = names("-", "−", "–", "..", "...", "…", "to");

}  // namespace

std::vector<WrittenNumber> read_numbers(std::string_view text) {
  std::vector<WrittenNumber> numbers;
  for (std::size_t start = text.find_first_of(kDigits); start != std::string_view::npos;
       start = text.find_first_of(kDigits)) {
    std::size_t end = std::min(text.find_first_not_of(kDigits, start), text.size());
    if (end + 1 < text.size() && text[end] == '.' && is_digit(text[end + 1])) {
      end = std::min(text.find_first_not_of(kDigits, end + 1), text.size());
    }
    const std::string_view before = text.substr(0, start);
    const bool is_negative = std::ranges::any_of(kMinusSigns, [&](std::string_view sign) {
      return before.ends_with(sign) && (numbers.empty() || before != sign);
    });
    const double size = parse_number(text.substr(start, end - start)).value_or(HUGE_VAL);
    std::string lead(trim(before));
    std::ranges::transform(lead, lead.begin(), to_lower);
    numbers.push_back({is_negative ? -size : size, lead});
    text.remove_prefix(end);
  }
  return numbers;
}

std::vector<int> with_ranges(const std::vector<WrittenNumber>& numbers, int low, int high,
                             std::string_view what) {
  std::vector<int> all;
  for (const auto& [value, lead] : numbers) {
    if (value < low || value > high || value != std::floor(value)) {
      throw InputError(join(what, " from ", low, " to ", high, ", so there is no ",
                            graph::written_number(value), "."));
    }
    const auto number = static_cast<int>(value);
    const bool ends_range =
        !all.empty() && all.back() < number && std::ranges::count(kRangeMarks, lead) > 0;
    for (int next = ends_range ? all.back() + 1 : number; next <= number; ++next) {
      all.push_back(next);
    }
  }
  return all;
}

}  // namespace searchlight::practice
