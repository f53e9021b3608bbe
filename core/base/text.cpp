#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "base/errors.hpp"

namespace searchlight {
namespace {

constexpr std::size_t kLongestQuotation = 40;

// No-break space, narrow no-break space, zero-width space and byte order mark, in UTF-8.
constexpr std::array<std::string_view, 4> kWideBlanks = {"\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x8B",
                                                         "\xEF\xBB\xBF"};

bool is_ascii(char c) {
  return (static_cast<unsigned char>(c) & 0x80) == 0;
}
bool is_continuation_byte(char c) {
  return (static_cast<unsigned char>(c) & 0xC0) == 0x80;
}

// 0x1A is the end-of-file mark that old DOS programs leave.
bool is_ascii_blank(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1A';
}

std::size_t trailing_blank(std::string_view text) {
  if (text.empty()) return 0;
  if (is_ascii(text.back())) return is_ascii_blank(text.back()) ? 1 : 0;
  for (const std::string_view blank : kWideBlanks) {
    if (text.ends_with(blank)) return blank.size();
  }
  return 0;
}

/// Digits with at most one point, without strtod, which is slow in WebAssembly. Up to 15 digits and
/// their power of ten are exact in a double, so that the one division rounds correctly.
std::optional<double> parse_short_decimal(std::string_view text) {
  constexpr std::size_t kMostDigits = 15;
  if (text.empty() || text.size() > kMostDigits || text == ".") return std::nullopt;
  double digits = 0;
  double scale = 1;
  bool after_point = false;
  for (const char c : text) {
    if (is_digit(c)) {
      digits = digits * 10 + (c - '0');
      if (after_point) scale *= 10;
    } else if (c == '.' && !after_point) {
      after_point = true;
    } else {
      return std::nullopt;
    }
  }
  return digits / scale;
}

}  // namespace

std::string quote(std::string_view text) {
  if (text.size() <= kLongestQuotation) return join("“", text, "”");
  std::size_t end = kLongestQuotation;
  while (end > 0 && is_continuation_byte(text[end])) {
    --end;
  }
  return join("“", text.substr(0, end), "…”");
}

bool equals_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, to_lower, to_lower);
}

std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && is_continuation_byte(text[length])) {
    ++length;
  }
  return text.substr(0, length);
}

std::size_t leading_blank(std::string_view text) {
  if (text.empty()) return 0;
  if (is_ascii(text.front())) return is_ascii_blank(text.front()) ? 1 : 0;
  for (const std::string_view blank : kWideBlanks) {
    if (text.starts_with(blank)) return blank.size();
  }
  return 0;
}

std::string_view trim(std::string_view text) {
  while (const std::size_t length = leading_blank(text)) {
    text.remove_prefix(length);
  }
  while (const std::size_t length = trailing_blank(text)) {
    text.remove_suffix(length);
  }
  return text;
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    const bool is_separator = separators.find(text[at]) != std::string_view::npos;
    const std::size_t gap = is_separator ? 1 : leading_blank(text.substr(at));
    if (gap == 0) {
      ++at;
      continue;
    }
    if (at > start) words.push_back(text.substr(start, at - start));
    start = at += gap;
  }
  if (start < text.size()) words.push_back(text.substr(start));
  return words;
}

std::optional<double> parse_number(std::string_view text) {
  if (const std::optional<double> value = parse_short_decimal(text)) return value;
  // strtod alone would also take hexadecimal, "inf" and "nan".
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string terminated(text);
  char* end = nullptr;
  const double value = std::strtod(terminated.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value + 0.0;  // Turns -0 into 0.
}

LineReader::LineReader(std::string_view text) : rest_(text) {
  if (text.find('\0') != std::string_view::npos) {
    throw InputError("This is not plain text. If it came from a file, save that as UTF-8.");
  }
}

std::optional<Line> LineReader::next() {
  while (!rest_.empty()) {
    const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
    const std::size_t end = std::ranges::find_if(rest_, ends_line) - rest_.begin();
    const std::string_view text = trim(rest_.substr(0, end));
    rest_.remove_prefix(end);
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    ++number_;
    if (!text.empty()) return Line{text, number_};
  }
  return std::nullopt;
}

}  // namespace searchlight
