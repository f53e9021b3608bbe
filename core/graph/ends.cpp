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
  const char* uncopied = text.data();
  std::vector<Word> words;
  LineReader lines(text);
  while (const std::optional<Line> line = lines.next()) {
    // Once the new ends are in, only the old ones matter, and most lines cannot be those.
    const char initial = to_lower(line->text[0]);
    if (ends.empty() && (initial == 'e' || initial == 'a' || initial == 'n')) continue;
    split_statement(line->text, words);
    const auto keyword = words.empty() ? std::nullopt : keyword_of(words[0].text);
    if (!keyword) continue;
    result.append(uncopied, line->text.data());
    result += ends;
    ends.clear();
    uncopied = line->text.data();
    if (keyword == Keyword::kStart || keyword == Keyword::kGoal) uncopied += words.back().end;
  }
  result.append(uncopied, text.data() + text.size());
  return result + ends;
}

}  // namespace searchlight::graph
