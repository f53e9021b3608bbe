#include "practice/route/mentions.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "practice/route/letters.hpp"
#include "practice/route/state_names.hpp"

namespace searchlight::practice {
namespace {

constexpr auto kConnectives = names("then", "and", "to");
constexpr auto kHeadings =
    names("answer", "my", "the", "is", "order", "of", "expansion", "expansions", "expand",
          "expanded", "visited", "step", "node", "nodes", "child", "children", "none", "start",
          "goal", "found", "done", "then", "and", "1st", "2nd", "3rd");
/// Each is followed by a number, which is no state even where states are numbered.
constexpr auto kRounds = names("depth", "limit", "bound", "round", "iteration", "level");
/// After the order, each begins a result that fills the rest of its line.
constexpr auto kResults = names("path", "route", "solution", "cost", "total", "km");
constexpr auto kArrows = names("->", "=>", "-->", ">", "→", "⇒", "⟶");

bool is_among(const auto& words, std::string_view word) {
  return std::ranges::any_of(words, [&](auto known) { return equals_ignoring_case(known, word); });
}

class MentionFinder {
 public:
  MentionFinder(const graph::Graph& graph, std::string_view text)
      : graph_(graph),
        names_(graph),
        has_separators_(text.find_first_of(",;>|\n") != std::string_view::npos ||
                        text.find("→") != std::string_view::npos) {}

  void read(Line line) {
    line_ = line.number;
    rest_ = line.text;
    while (!rest_.empty()) {
      if (skip_numbering() || take_quoted() || take_whole_name() || skip_remark()) continue;
      if (begins_with_letter(rest_)) {
        take_word();
      } else {
        skip_separator();
      }
    }
  }

  std::vector<Mention> mentions;

 private:
  /// The length of "3.", "3)", "(3)" or "#3", if 3 is the next number and the first was at the top.
  std::size_t numbering_length(std::string_view text) const {
    if (steps_numbered_ == 0 && !mentions.empty()) return 0;
    const std::string number = join(steps_numbered_ + 1);
    for (const std::string& form :
         {number + ".", number + ")", join("(", number, ")"), "#" + number}) {
      const bool goes_on = text.size() > form.size() && is_digit(text[form.size()]);
      if (text.starts_with(form) && !goes_on) return form.size();
    }
    return 0;
  }

  bool skip_numbering() {
    const std::size_t length = numbering_length(rest_);
    if (length == 0 || length == rest_.size()) return false;
    ++steps_numbered_;
    rest_.remove_prefix(length);
    return true;
  }

  bool take_quoted() {
    for (const auto& [open, close] : {names("\"", "\""), names("'", "'"), names("“", "”")}) {
      const std::size_t end = rest_.starts_with(open) ? rest_.find(close, open.size()) : 0;
      if (end == 0 || end == std::string_view::npos) continue;
      const std::string_view name = rest_.substr(open.size(), end - open.size());
      if (add(names_.named(name), name, end + close.size())) return true;
    }
    return false;
  }

  /// The longest that the text begins with. A name may hold anything, separators too.
  bool take_whole_name() {
    constexpr std::size_t kRoomForBlanks = 4;
    const bool is_word = begins_with_letter(rest_);
    std::vector<std::size_t> ends;
    for (std::size_t end = 0; end < std::min(rest_.size(), names_.longest() + kRoomForBlanks);) {
      end = std::max(word_end(rest_, end), end + first_character(rest_.substr(end)).size());
      ends.push_back(end);
    }
    for (; !ends.empty(); ends.pop_back()) {
      const std::string_view name = rest_.substr(0, ends.back());
      const bool ends_a_word =
          ends.size() > 1 ? begins_with_letter(rest_.substr(ends[ends.size() - 2])) : is_word;
      // Only a name that is spelt just so may begin or end with punctuation.
      if (!(is_word && ends_a_word) && !graph_.find(name)) continue;
      if (name == "A" && rest_.starts_with("A*") && mentions.empty()) return false;
      if (add(names_.named(name), name, name.size())) return true;
    }
    return false;
  }

  /// Such as "(tied with Guelph)".
  bool skip_remark() {
    if (!rest_.starts_with('(') || mentions.empty()) return false;
    const std::size_t end = rest_.find(')');
    const std::string_view word = rest_.substr(1, word_end(rest_, 1) - 1);
    if (end == std::string_view::npos || word.empty() || is_digit(word.front())) return false;
    if (!names_.named(word).empty() || !names_.abbreviated(word).empty()) return false;
    rest_.remove_prefix(end + 1);
    note_punctuation();
    return true;
  }

  void take_word() {
    const std::string_view word = rest_.substr(0, word_end(rest_));
    if (rest_.starts_with("A*")) return rest_.remove_prefix(1);
    const bool connects = !mentions.empty() && !is_after_separator_ &&
                          std::ranges::find(kConnectives, word) != kConnectives.end();
    const std::string_view digits = word.ends_with("th") ? word.substr(0, word.size() - 2) : word;
    const bool is_stray_number =
        is_digit(word.front()) && !names_.has_numbers() && std::ranges::all_of(digits, is_digit);
    if (connects || is_stray_number) return rest_.remove_prefix(word.size());
    if (take_abbreviated_words(word) || add(names_.abbreviated(word), word, word.size())) return;
    if (skip_prose(word) || take_letters(word)) return;
    if (add(names_.misspelt(word), word, word.size()) || take_first_part(word)) return;
    throw InputError(join(quote(word), " is not on this map."), line_);
  }

  /// "Rim Vil" is one state, unless blanks are all that parts the states and each word is one.
  bool take_abbreviated_words(std::string_view first) {
    bool stand_alone = names_.abbreviated(first).size() == 1 && !has_separators_;
    std::size_t taken = 0;
    for (std::size_t end = first.size();;) {
      const std::size_t next = rest_.find_first_not_of(" .", end);
      if (next == std::string_view::npos || word_end(rest_, next) == next) break;
      end = word_end(rest_, next);
      if (names_.abbreviated(rest_.substr(0, end)).empty()) break;
      stand_alone = stand_alone && names_.abbreviated(rest_.substr(next, end - next)).size() == 1;
      if (!stand_alone) taken = end;
    }
    const std::string_view words = rest_.substr(0, taken);
    return add(names_.abbreviated(words), words, taken);
  }

  /// "SABG", where each letter is a name.
  bool take_letters(std::string_view word) {
    const auto is_name = [&](const char& c) {
      return !is_digit(c) && names_.named({&c, 1}).size() == 1;
    };
    if (!std::ranges::all_of(word, is_name)) return false;
    for (; !word.empty(); word.remove_prefix(1)) {
      add(names_.named(word.substr(0, 1)), word, 1);
    }
    return true;
  }

  /// Of "Tor_Mis" and "TorMis"; and of "Tor94", where the digits can only be its f.
  bool take_first_part(std::string_view word) {
    if (word.front() == '_') {
      rest_.remove_prefix(1);
      return true;
    }
    const auto end = std::find_if(word.begin() + 1, word.end(), [&](char c) {
      return c == '_' || to_lower(c) != c || (is_digit(c) && !names_.has_digits());
    });
    const std::string_view name(word.begin(), end);
    if (end == word.end()) return false;
    // In a word of capitals, the first is no more a name than the others.
    if (name.size() == 1 && to_lower(*end) != *end) return false;
    return add(names_.named(name), name, name.size()) ||
           add(names_.abbreviated(name), name, name.size());
  }

  bool skip_prose(std::string_view word) {
    std::size_t length = is_among(kHeadings, word) ? word.size() : 0;
    if (is_among(kRounds, word)) {
      const std::size_t number = std::min(rest_.find_first_not_of(" =", word.size()), rest_.size());
      length = std::min(rest_.find_first_not_of("0123456789", number), rest_.size());
    }
    if (is_among(kResults, word)) length = mentions.empty() ? word.size() : rest_.size();
    rest_.remove_prefix(length);
    return length > 0;
  }

  void skip_separator() {
    is_after_separator_ = is_after_separator_ || leading_blank(rest_) == 0;
    is_after_semicolon_ = is_after_semicolon_ || rest_.starts_with(';');
    rest_.remove_prefix(first_character(rest_).size());
  }

  /// Takes `length` bytes of `typed` as the name of the one candidate, and then its figures.
  bool add(const StateNames::States& candidates, std::string_view typed, std::size_t length) {
    const std::optional<graph::NodeId> state = names_.only(candidates, typed, line_);
    if (!state) return false;
    if (mentions.size() == kMostWrittenNodes) {
      throw InputError(join("An answer may name at most ", kMostWrittenNodes, " nodes."), line_);
    }
    rest_.remove_prefix(length);
    const std::size_t gap = std::min(rest_.find_first_not_of(" ,"), rest_.size());
    const bool step_follows = steps_numbered_ > 0 && numbering_length(rest_.substr(gap)) > 0;
    // In "SAG=7" the G is a state, and not the label of A's cost.
    const bool name_follows = length < typed.size();
    const Figures figures =
        step_follows || name_follows ? Figures() : take_figures(rest_, names_.has_numbers());
    mentions.push_back(
        {.node = {*state, figures}, .line = line_, .follows_semicolon = is_after_semicolon_});
    is_after_separator_ = is_after_semicolon_ = false;
    note_punctuation();
    return true;
  }

  void note_punctuation() {
    const std::string_view next = trim(rest_);
    mentions.back().has_colon = next.starts_with(':');
    mentions.back().has_arrow = std::ranges::any_of(
        kArrows, [&](std::string_view arrow) { return next.starts_with(arrow); });
  }

  const graph::Graph& graph_;
  StateNames names_;
  bool has_separators_;
  std::string_view rest_;
  int line_ = 0;
  int steps_numbered_ = 0;
  bool is_after_separator_ = false;
  bool is_after_semicolon_ = false;
};

}  // namespace

std::vector<Mention> find_mentions(const graph::Graph& graph, std::string_view text) {
  if (text.size() > kLongestAnswer) {
    throw InputError(join("An answer may have at most ", kLongestAnswer, " characters."));
  }
  MentionFinder finder(graph, trim(text));
  LineReader lines(text);
  while (const std::optional<Line> line = lines.next()) {
    finder.read(*line);
  }
  return std::move(finder.mentions);
}

}  // namespace searchlight::practice
