#include "graph/source_line.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace searchlight::graph {

SourceLine::SourceLine(std::string text) : text_(std::move(text)) {
  split();
}

std::optional<Keyword> SourceLine::keyword() const {
  return words_.empty() ? std::nullopt : keyword_of(word(0));
}

std::size_t SourceLine::name_count() const {
  if (!keyword()) return 0;
  return is_edge() ? 2 : 1;
}

bool SourceLine::mentions(std::string_view name) const {
  for (std::size_t index = 1; index <= name_count(); ++index) {
    if (word(index) == name) return true;
  }
  return false;
}

std::string_view SourceLine::comment() const {
  const std::size_t mark = text_.find('#', words_.empty() ? 0 : words_.back().end);
  return std::string_view(text_).substr(std::min(mark, text_.size()));
}

void SourceLine::set_word(std::size_t index, std::string_view written) {
  if (index < words_.size()) {
    // Quotes alone may have parted it from its neighbours, as in "New York"Boston.
    const Word& old = words_[index];
    const bool touches_last = index > 0 && words_[index - 1].end == old.begin;
    const bool touches_next = index + 1 < words_.size() && words_[index + 1].begin == old.end;
    replace({old.begin, old.end}, join(touches_last ? " " : "", written, touches_next ? " " : ""));
    return;
  }
  const std::string separator = cell_separator();
  const std::size_t end = words_.back().end;
  replace({end, end}, join(separator.empty() ? " " : separator, written));
}

void SourceLine::swap_words(std::size_t first, std::size_t second) {
  // Written afresh, because a name that is plain in one place may need quotes in another.
  const std::string was_first = written_name(word(first));
  set_word(first, written_name(word(second)));
  set_word(second, was_first);
}

bool SourceLine::change_attribute(std::string_view name, std::string_view value) {
  std::vector<Span> spans = values_of(name);
  std::ranges::reverse(spans);
  for (const Span& span : spans) {
    replace(span, value);
  }
  return !spans.empty();
}

void SourceLine::add_attribute(std::string_view name, std::string_view value) {
  // Where commas separate words, a position needs quotes to stay one.
  const std::string attribute = join(name, '=', value);
  const bool would_split = cell_separator().find(',') != std::string::npos;
  set_word(words_.size(), would_split ? written_name(attribute) : attribute);
}

/// A value may be spread over words, as in "at = (1, -2)", but it always runs from the first
/// character of a number to the last, before the next attribute's name.
std::vector<SourceLine::Span> SourceLine::values_of(std::string_view attribute) const {
  std::vector<Span> spans;
  bool is_wanted = false;
  for (std::size_t at = words_[1].end; at < words_.back().end; ++at) {
    const char c = to_lower(text_[at]);
    if (c == 'h' || c == 'a') {
      is_wanted = c == attribute[0];
      if (is_wanted) spans.emplace_back(0, 0);
    } else if (is_wanted && (is_digit(c) || c == '.' || c == '-' || c == '+')) {
      if (spans.back().first == 0) spans.back().first = at;
      spans.back().second = at + 1;
    }
  }
  return spans;
}

std::string SourceLine::cell_separator() const {
  const std::string gap = text_.substr(words_[0].end, words_[1].begin - words_[0].end);
  return gap.find_first_of(",;|\t") == std::string::npos ? "" : gap;
}

void SourceLine::replace(Span span, std::string_view text) {
  text_.replace(span.first, span.second - span.first, text);
  split();
}

void SourceLine::split() {
  const std::string_view statement = trim(text_);
  split_statement(statement, words_);
  const std::size_t indent = statement.data() - text_.data();
  for (Word& word : words_) {
    word.begin += indent;
    word.end += indent;
  }
}

}  // namespace searchlight::graph
