#include "base/read_lines.hpp"

#include "base/errors.hpp"

namespace searchlight {

void read_lines(std::string_view text, const std::function<void(const Line&)>& read) {
  LineReader lines(text);
  while (const std::optional<Line> line = lines.next()) {
    try {
      read(*line);
    } catch (const InputError& error) {
      if (error.line()) throw;
      throw InputError(error.what(), line->number);
    }
  }
}

}  // namespace searchlight
