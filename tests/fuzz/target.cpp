#include "target.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/errors.hpp"

namespace searchlight::fuzz {

std::map<std::string, Target>& targets() {
  static std::map<std::string, Target> all;
  return all;
}

void require(bool holds, const char* claim) {
  if (!holds) throw std::logic_error(claim);
}

void feed(Target target, std::string_view text) {
  try {
    target(text);
  } catch (const InputError& error) {
    const auto is_break = [](char character) { return character == '\n' || character == '\r'; };
    const auto most_lines = 1 + std::ranges::count_if(text, is_break);
    const int line = error.line().value_or(1);
    require(line >= 1 && line <= most_lines, "an error names a line of the text");
    require(*error.what() != '\0', "an error gives a reason");
  } catch (const LimitError& error) {
    require(*error.what() != '\0', "a limit gives a reason");
  }
}

}  // namespace searchlight::fuzz
