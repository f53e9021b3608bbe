#pragma once

#include <optional>
#include <stdexcept>
#include <string>

namespace searchlight {

/// The caller's input is wrong. The message names the cause, in words meant for the user.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message, std::optional<int> line = std::nullopt)
      : std::runtime_error(message), line_(line) {}

  /// Counted from 1; set when the fault lies on one line of a text.
  std::optional<int> line() const { return line_; }

 private:
  std::optional<int> line_;
};

/// The budget ran out in a call whose result has no status in which to say so.
class LimitError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace searchlight
