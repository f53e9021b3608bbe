#include "graph/words.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace searchlight::graph {
namespace {

// Word processors turn straight quotes into curly ones.
constexpr std::array<std::string_view, 4> kQuotes = {"\"", "“", "”", "„"};
constexpr std::string_view kCellSeparators = ",;|";

/// A character that can be no part of a blank, a quote, or a separator.
constexpr bool is_ordinary(char c) {
  return c > '#' && c < '|' && c != ',' && c != ';';
}

std::size_t ordinary_prefix(std::string_view text) {
  return std::ranges::find_if(text, [](char c) { return !is_ordinary(c); }) - text.begin();
}

std::size_t leading_quote(std::string_view text) {
  if (text.empty() || is_ordinary(text[0])) return 0;
  for (const std::string_view mark : kQuotes) {
    if (text.starts_with(mark)) return mark.size();
  }
  return 0;
}

/// The line's separator besides blanks, or a blank if it has none.
char separator_of(std::string_view line) {
  line.remove_prefix(ordinary_prefix(line));
  while (!line.empty() && leading_blank(line) == 0 &&
         kCellSeparators.find(line[0]) == std::string_view::npos) {
    line.remove_prefix(1);
  }
  const std::string_view rest = trim(line);
  return !rest.empty() && kCellSeparators.find(rest[0]) != std::string_view::npos ? rest[0] : ' ';
}

class WordReader {
 public:
  explicit WordReader(std::string_view line) : rest_(line), separator_(separator_of(line)) {}

  /// Moves to the next word; false at the end of the line or at a comment.
  bool advance() {
    bool follows_separator = false;
    while (const std::size_t length = leading_gap()) {
      follows_separator = leading_blank(rest_) == 0;
      rest_.remove_prefix(length);
    }
    if (!rest_.starts_with('#')) return !rest_.empty();
    // In a spreadsheet's row, #2 is a name, but a # on its own still begins a comment.
    return follows_separator && rest_.size() > 1 && rest_[1] != separator_ &&
           leading_blank(rest_.substr(1)) == 0;
  }

  std::size_t characters_left() const { return rest_.size(); }
  bool at_quote() const { return leading_quote(rest_) > 0; }

  /// Inside quotes, two quotes in a row stand for one.
  std::string read_quoted() {
    const bool is_straight = rest_[0] == '"';
    rest_.remove_prefix(leading_quote(rest_));
    std::string word;
    while (!rest_.empty()) {
      if (const std::size_t run = ordinary_prefix(rest_); run > 0) {
        word += rest_.substr(0, run);
        rest_.remove_prefix(run);
        continue;
      }
      if (rest_.starts_with("\"\"")) {
        rest_.remove_prefix(1);
      } else if (is_straight ? rest_[0] == '"' : at_quote()) {
        rest_.remove_prefix(leading_quote(rest_));
        if (rest_.starts_with('#')) throw InputError("A # follows a closing quotation mark.");
        return word;
      }
      word += rest_[0];
      rest_.remove_prefix(1);
    }
    throw InputError("A quotation mark is opened but not closed.");
  }

  /// Without the punctuation of "edge A, B, 3;".
  std::string_view read_plain() {
    std::string_view word = rest_;
    rest_.remove_prefix(ordinary_prefix(rest_));
    while (!rest_.empty() && leading_gap() == 0) {
      rest_.remove_prefix(1);
    }
    word.remove_suffix(rest_.size());
    while (word.ends_with(',') || word.ends_with(';')) {
      word.remove_suffix(1);
    }
    return word;
  }

 private:
  std::size_t leading_gap() const {
    return rest_.starts_with(separator_) ? 1 : leading_blank(rest_);
  }

  std::string_view rest_;
  char separator_;
};

}  // namespace

std::optional<Keyword> keyword_of(std::string_view word) {
  if (word.ends_with(':')) word.remove_suffix(1);
  constexpr auto kKeywords = names_of(Keyword{});
  for (std::size_t index = 0; index < kKeywords.size(); ++index) {
    if (equals_ignoring_case(word, kKeywords[index])) return static_cast<Keyword>(index);
  }
  return std::nullopt;
}

void split_statement(std::string_view line, std::vector<Word>& words) {
  words.clear();
  WordReader reader(line);
  while (reader.advance()) {
    const std::size_t begin = line.size() - reader.characters_left();
    if (reader.at_quote()) {
      std::string text = reader.read_quoted();
      words.push_back({std::move(text), begin, line.size() - reader.characters_left()});
    } else if (const std::string_view text = reader.read_plain(); !text.empty()) {
      words.push_back({std::string(text), begin, begin + text.size()});
    }
  }
}

std::size_t split_plain(std::string_view line, std::span<std::string_view> words) {
  std::size_t count = 0;
  for (std::string_view& word : words) {
    word = line.substr(0, ordinary_prefix(line));
    ++count;
    if (word.empty()) return 0;
    if (word.size() == line.size()) return count;
    if (line[word.size()] != ' ') return 0;
    line.remove_prefix(word.size() + 1);
  }
  return 0;
}

std::string written_name(std::string_view name) {
  bool is_plain = !name.empty() && name[0] != '#' && leading_quote(name) == 0;
  std::string quoted = "\"";
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (leading_blank(name.substr(at)) > 0) is_plain = false;
    quoted.append(name[at] == '"' ? 2 : 1, name[at]);
  }
  if (is_plain && name.find_first_of("\",;|") == std::string_view::npos) return std::string(name);
  return quoted + '"';
}

std::string written_number(double number) {
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.15g", number + 0.0);
  return digits.data();
}

int typing_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<int>> distance(a.size() + 1, std::vector<int>(b.size() + 1));
  const auto same = [&](std::size_t i, std::size_t j) { return to_lower(a[i]) == to_lower(b[j]); };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      int& best = distance[i][j];
      if (i == 0 || j == 0) {
        best = static_cast<int>(i + j);
        continue;
      }
      best = std::min({distance[i - 1][j] + 1, distance[i][j - 1] + 1,
                       distance[i - 1][j - 1] + (same(i - 1, j - 1) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i - 1, j - 2) && same(i - 2, j - 1)) {
        best = std::min(best, distance[i - 2][j - 2] + 1);
      }
    }
  }
  return distance[a.size()][b.size()];
}

}  // namespace searchlight::graph
