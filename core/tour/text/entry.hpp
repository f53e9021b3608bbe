#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace searchlight::tour {

/// A line of TSPLIB, `KEY : value` or `KEY`, with its key in capitals.
struct Entry {
  std::string key;
  std::string_view value;

  explicit Entry(std::string_view line) {
    const std::size_t end = std::min(line.find_first_of(": \t=\xC2"), line.size());
    key = in_capitals(line.substr(0, end));
    value = trim(line.substr(end));
    if (value.starts_with(':') || value.starts_with('=')) value = trim(value.substr(1));
  }

  /// Real files add remarks, as in `TYPE: TSP (author)`.
  std::string first_word() const {
    return value.empty() ? "" : in_capitals(split_words(value).front());
  }

 private:
  static std::string in_capitals(std::string_view word) {
    std::string capitals(word);
    std::ranges::transform(capitals, capitals.begin(), to_upper);
    return capitals;
  }
};

}  // namespace searchlight::tour
