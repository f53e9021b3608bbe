#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.hpp"

namespace searchlight::graph {

enum class Keyword : std::uint8_t { kStart, kGoal, kNode, kEdge, kArc };
constexpr auto names_of(Keyword /*tag*/) {
  return names("start", "goal", "node", "edge", "arc");
}

/// In any letter case, and "Start:" is as good as "start".
std::optional<Keyword> keyword_of(std::string_view word);

struct Word {
  std::string text;
  /// Where it stands in its line, quotes included.
  std::size_t begin;
  std::size_t end;
};

/// The words of one line of graph text, without its comment and with their quotes removed. A #
/// begins a comment at the start of the line or after a blank, so that Room#2 is a name.
///
/// Blanks separate words. So does a comma, semicolon or bar on a line that has one straight after
/// its first word, as a row saved from a spreadsheet does; elsewhere those may be part of a name,
/// such as 3,4. `words` is overwritten, so that a million lines can share one vector.
void split_statement(std::string_view line, std::vector<Word>& words);

/// The same without copying, if the line is only plain words between single spaces and they fit.
/// Returns their number, or else 0.
std::size_t split_plain(std::string_view line, std::span<std::string_view> words);

/// A name as it must be written to be read back as one word: in quotes, if it needs them.
std::string written_name(std::string_view name);

/// A number in the fewest digits, up to 15, that read back as it.
std::string written_number(double number);

/// The number of insertions, deletions, replacements and swaps of neighbours that turn one word
/// into the other, letter case apart.
int typing_distance(std::string_view a, std::string_view b);

}  // namespace searchlight::graph
