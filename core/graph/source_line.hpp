#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graph/words.hpp"

namespace searchlight::graph {

/// One line of valid graph text, which can be changed a word at a time while its blanks, its
/// punctuation and its comment stay. Words are counted from 0, which is the keyword.
class SourceLine {
 public:
  explicit SourceLine(std::string text);

  const std::string& text() const { return text_; }
  /// Nothing for a blank line, a comment or a title.
  std::optional<Keyword> keyword() const;
  bool is_edge() const { return keyword() == Keyword::kEdge || keyword() == Keyword::kArc; }
  std::size_t word_count() const { return words_.size(); }
  const std::string& word(std::size_t index) const { return words_[index].text; }
  /// How many words after the keyword are names of nodes.
  std::size_t name_count() const;
  bool mentions(std::string_view name) const;
  bool states(Keyword kind, std::string_view name) const {
    return keyword() == kind && word(1) == name;
  }
  /// From its # on, or empty.
  std::string_view comment() const;

  /// `written` goes in as it is. An index just past the last word adds a word.
  void set_word(std::size_t index, std::string_view written);
  void swap_words(std::size_t first, std::size_t second);

  /// Changes h=… or at=… wherever a node's line has it. False if it has none.
  bool change_attribute(std::string_view name, std::string_view value);
  void add_attribute(std::string_view name, std::string_view value);

 private:
  /// From the first character to just past the last.
  using Span = std::pair<std::size_t, std::size_t>;

  std::vector<Span> values_of(std::string_view attribute) const;
  /// What stands between the keyword and the first name, if that is more than blanks.
  std::string cell_separator() const;
  void replace(Span span, std::string_view text);
  void split();

  std::string text_;
  std::vector<Word> words_;
};

}  // namespace searchlight::graph
