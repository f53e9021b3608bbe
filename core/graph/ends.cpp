#include "graph/ends.hpp"

#include <optional>
#include <vector>

#include "base/text.hpp"
#include "graph/words.hpp"

namespace searchlight::graph {

std::string with_ends(std::string_view text, std::string_view start,
                      std::span<const std::string> goals) {
  std::string ends = join("start ", written_name(start), '\n');
  for (const std::string& goal : goals) {
    ends += join("goal ", written_name(goal), '\n');
  }

  std::string result;
  result.reserve(text.size() + ends.size());
  std::size_t copied = 0;
  std::vector<Word> words;
  LineReader lines(text);
  while (const std::optional<Line> line = lines.next()) {
    // Once the new ends are in, only the old ones matter, and most lines cannot be those.
    const char initial = to_lower(line->text[0]);
    if (ends.empty() && (initial == 'e' || initial == 'a' || initial == 'n')) continue;
    split_statement(line->text, words);
    const auto keyword = words.empty() ? std::nullopt : keyword_of(words[0].text);
    if (!keyword) continue;
    const auto line_start = static_cast<std::size_t>(line->text.data() - text.data());
    result += text.substr(copied, line_start - copied);
    result += ends;
    ends.clear();
    copied = line_start;
    if (keyword == Keyword::kStart || keyword == Keyword::kGoal) copied += words.back().end;
  }
  result += text.substr(copied);
  return result + ends;
}

}  // namespace searchlight::graph
