#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace searchlight {

namespace detail {
inline void append(std::string& text, std::string_view piece) {
  text += piece;
}
inline void append(std::string& text, char piece) {
  text += piece;
}
template <std::integral Integer>
void append(std::string& text, Integer piece) {
  text += std::to_string(piece);
}
}  // namespace detail

/// Strings, characters and integers as one string. std::format would add 300 KB to the module.
template <class... Pieces>
std::string join(const Pieces&... pieces) {
  std::string text;
  (detail::append(text, pieces), ...);
  return text;
}

/// The user's text in quotation marks, cut short if it would swamp a message.
std::string quote(std::string_view text);

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
}
constexpr char to_upper(char c) {
  return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c;
}

bool equals_ignoring_case(std::string_view a, std::string_view b);

/// The first character of UTF-8 text, with all its bytes.
std::string_view first_character(std::string_view text);

/// The length in bytes of the blank that the text begins with, or 0. No-break spaces and byte
/// order marks count, because they come along unseen with pasted text.
std::size_t leading_blank(std::string_view text);

std::string_view trim(std::string_view text);

/// The pieces of the text between blanks and any of the `separators`.
std::vector<std::string_view> split_words(std::string_view text, std::string_view separators = "");

/// A finite number in decimal or scientific notation that fills the whole text.
std::optional<double> parse_number(std::string_view text);

struct Line {
  std::string_view text;  ///< Trimmed, and never empty.
  int number;             ///< Counted from 1.
};

/// Reads the lines that are not blank, whether they end in LF, CRLF or CR.
class LineReader {
 public:
  /// Refuses text that holds a NUL, which marks a binary or UTF-16 file.
  explicit LineReader(std::string_view text);

  std::optional<Line> next();

 private:
  std::string_view rest_;
  int number_ = 0;
};

}  // namespace searchlight
