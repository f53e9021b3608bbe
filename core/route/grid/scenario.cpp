#include "route/grid/scenario.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/whole_number.hpp"

namespace searchlight::grid {
namespace {

constexpr std::size_t kMostQueries = 100'000;
// A line is: bucket, map name, width, height, start x and y, goal x and y, length. The name may
// hold spaces, so the numbers are counted from the end.
constexpr std::size_t kNumbers = 7;
constexpr std::size_t kFields = kNumbers + 2;

int read_whole(std::string_view word, std::string_view what, const Line& line) {
  constexpr int kLargest = 1'000'000'000;
  if (const std::optional<int> number = parse_whole(word, 0, kLargest)) return *number;
  throw InputError(join("The ", what, " must be a whole number, not ", quote(word), "."),
                   line.number);
}

Cell read_end(std::span<const std::string_view> words, std::string_view name, const Map& map,
              const Line& line) {
  const Cell cell{read_whole(words[0], join(name, "'s x"), line),
                  read_whole(words[1], join(name, "'s y"), line)};
  if (!map.contains(cell)) {
    throw InputError(join("The ", name, " (", cell.x, ", ", cell.y, ") is outside the map."),
                     line.number);
  }
  return cell;
}

double read_length(std::string_view word, const Line& line) {
  const double length = parse_number(word).value_or(-1);
  if (length < 0) {
    throw InputError(join("The length must be a number such as 7.41, not ", quote(word), "."),
                     line.number);
  }
  return length;
}

Query read_query(std::span<const std::string_view> words, const Map& map, const Line& line) {
  if (words.size() < kFields) {
    throw InputError(join("A query has ", kFields, " fields (bucket, map, width, height, start x ",
                          "and y, goal x and y, length), but this line has ", words.size(), "."),
                     line.number);
  }
  const auto numbers = words.last(kNumbers);
  const int width = read_whole(numbers[0], "width", line);
  const int height = read_whole(numbers[1], "height", line);
  if (width != map.width() || height != map.height()) {
    throw InputError(join("This query is for a ", width, "×", height, " map, but the map is ",
                          map.width(), "×", map.height(), ". Open the scenario's own map first."),
                     line.number);
  }
  const Ends ends{read_end(numbers.subspan(2), "start", map, line),
                  read_end(numbers.subspan(4), "goal", map, line)};
  return {ends, read_length(numbers[6], line), line.number};
}

}  // namespace

bool Query::agrees_with(std::optional<double> cost) const {
  if (!cost) return length == 0 && ends.start != ends.goal;
  // Some files give two decimals, and others six significant digits.
  return std::abs(*cost - length) <= std::max(0.01, length * 1e-5);
}

std::vector<Query> read_scenario(std::string_view text, const Map& map) {
  std::vector<Query> queries;
  LineReader lines(text);
  while (const std::optional<Line> line = lines.next()) {
    const std::vector<std::string_view> words = split_words(line->text);
    if (words[0].starts_with('#') || equals_ignoring_case(words[0], "version")) continue;
    if (queries.size() == kMostQueries) {
      throw InputError("A scenario can have at most 100,000 queries.", line->number);
    }
    queries.push_back(read_query(words, map, *line));
  }
  if (queries.empty()) throw InputError("The scenario has no queries.");
  return queries;
}

}  // namespace searchlight::grid
