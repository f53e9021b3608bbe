#include "graph/graph_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/read_lines.hpp"
#include "base/text.hpp"
#include "graph/words.hpp"

namespace searchlight::graph {
namespace {

using Words = std::span<const Word>;

constexpr std::string_view kQuoteHint = " Put a name with spaces in double quotes.";
constexpr std::size_t kMostTitleLines = 3;
constexpr std::size_t kUsualLineLength = 20;

std::string_view keyword_near(std::string_view word) {
  for (const std::string_view keyword : names_of(Keyword{})) {
    if (typing_distance(word, keyword) <= 1) return keyword;
  }
  return {};
}

InputError unknown_statement(std::string_view word, std::optional<int> line = std::nullopt) {
  const std::string_view near = keyword_near(word);
  const std::string advice =
      near.empty() ? "Begin a line with start, goal, node, edge or arc, or with # for a comment."
                   : join("Did you mean ", quote(near), "?");
  return InputError(join(quote(word), " is not a statement. ", advice), line);
}

/// For a line that was refused, in case it has a comment that touches a word.
std::string_view comment_hint(std::string_view line) {
  const std::size_t mark = line.find('#');
  const bool touches =
      mark != std::string_view::npos && mark > 0 && trim(line.substr(0, mark)).size() == mark;
  return touches ? " A # begins a comment only after a blank." : "";
}

double read_number(std::string_view word, std::string_view what) {
  const std::optional<double> number = parse_number(word);
  if (!number) {
    const bool has_comma = word.find(',') != std::string_view::npos;
    throw InputError(join(what, " must be a number, not ", quote(word), ".",
                          has_comma ? " Write decimals with a point, and no commas." : ""));
  }
  if (std::fabs(*number) > kLargestNumber) throw InputError(join(what, " must be below 1e100."));
  return *number;
}

Decimal read_distance(std::string_view word, std::string_view what) {
  const double number = read_number(word, what);
  if (number < 0) throw InputError(join(what, " cannot be negative, but is ", word, "."));
  return Decimal(number);
}

/// A start or goal, which can be looked up only when all nodes are known.
struct Mention {
  std::string name;
  int line;
};

/// A line before the first statement.
struct Heading {
  std::vector<Word> words;
  int line;
};

class Reader {
 public:
  explicit Reader(std::size_t likely_edges) { graph_.reserve_edges(likely_edges); }

  void read(const Line& line) {
    if (line.text.size() > kLongestLine) {
      throw InputError(join("A line may have at most ", kLongestLine, " characters."));
    }
    if (read_plain_edge(line.text)) return;
    split_statement(line.text, words_);
    if (words_.empty()) return;
    if (const std::optional<Keyword> keyword = keyword_of(words_[0].text)) {
      has_statement_ = true;
      read_statement(*keyword, Words(words_).subspan(1), line.number);
    } else if (!has_statement_ && headings_.size() < kMostTitleLines) {
      headings_.push_back({words_, line.number});
    } else {
      refuse_headings();
      throw unknown_statement(words_[0].text);
    }
  }

  Graph finish() {
    refuse_headings();
    if (start_) graph_.start = look_up(*start_, "start");
    for (const Mention& goal : goals_) {
      graph_.goals.push_back(look_up(goal, "goal"));
    }
    return std::move(graph_);
  }

 private:
  /// Most lines of a large graph are such. False for any other.
  bool read_plain_edge(std::string_view line) {
    std::array<std::string_view, 4> words;
    const bool is_arc = line.starts_with("arc ");
    const std::size_t count = is_arc || line.starts_with("edge ") ? split_plain(line, words) : 0;
    if (count < 3) return false;
    has_statement_ = true;
    const Decimal cost = count == 4 ? read_distance(words[3], "The cost") : Decimal(1);
    add_edge(words[1], words[2], cost, is_arc);
    return true;
  }

  void add_edge(std::string_view from, std::string_view to, Decimal cost, bool one_way) {
    graph_.add_edge({graph_.node_named(from), graph_.node_named(to), cost, one_way});
  }

  void read_statement(Keyword keyword, Words rest, int line) {
    if (rest.empty())
      throw InputError(join(quote(name_of(keyword)), " must be followed by a node's name."));
    if (keyword == Keyword::kNode) {
      read_node(rest);
    } else if (keyword == Keyword::kEdge || keyword == Keyword::kArc) {
      read_edge(keyword, rest);
    } else if (rest.size() > 1) {
      throw InputError(join(quote(name_of(keyword)), " takes one name a line.", kQuoteHint));
    } else if (keyword == Keyword::kGoal) {
      goals_.push_back({rest[0].text, line});
    } else if (start_ && start_->name != rest[0].text) {
      throw InputError(join("There can be only one start, and line ", start_->line, " gave it."));
    } else {
      start_ = {rest[0].text, line};
    }
  }

  void read_edge(Keyword keyword, Words words) {
    if (words.size() < 2 || words.size() > 3) {
      throw InputError(join("Give two names and a cost, as in “", name_of(keyword), " A B 5”.",
                            words.size() > 3 ? kQuoteHint : ""));
    }
    const Decimal cost = words.size() == 3 ? read_distance(words[2].text, "The cost") : Decimal(1);
    add_edge(words[0].text, words[1].text, cost, keyword == Keyword::kArc);
  }

  void read_node(Words words) {
    const NodeId id = graph_.node_named(words[0].text);
    std::string attributes;
    for (const Word& word : words.subspan(1)) {
      attributes += word.text + ' ';
    }
    const std::vector<std::string_view> pieces = split_words(attributes, "=");
    for (auto piece = pieces.begin(); piece != pieces.end();) {
      const std::string_view name = *piece++;
      const auto take_value = [&] {
        if (piece == pieces.end()) throw InputError(join(quote(name), " has no value."));
        return *piece++;
      };
      if (equals_ignoring_case(name, "h")) {
        set_h(id, read_distance(take_value(), "h"));
      } else if (equals_ignoring_case(name, "at")) {
        std::vector<std::string_view> coordinates = split_words(take_value(), ",;()");
        if (coordinates.size() == 1 && piece != pieces.end()) {
          std::ranges::copy(split_words(*piece++, ",;()"), std::back_inserter(coordinates));
        }
        set_position(id, coordinates);
      } else {
        throw InputError(
            join("A node takes h=5 and at=10,20, but not ", quote(name), ".", kQuoteHint));
      }
    }
  }

  void set_h(NodeId id, Decimal h) {
    has_h_.resize(graph_.nodes().size());
    Node& node = graph_.node(id);
    if (has_h_[id] && node.h != h)
      throw InputError(join(quote(node.name), " already has another h."));
    has_h_[id] = true;
    node.h = h;
  }

  void set_position(NodeId id, const std::vector<std::string_view>& coordinates) {
    if (coordinates.size() != 2) throw InputError("A position is two numbers, as in at=10,20.");
    const Point at{read_number(coordinates[0], "The position's x"),
                   read_number(coordinates[1], "The position's y")};
    Node& node = graph_.node(id);
    if (node.at && *node.at != at) {
      throw InputError(join(quote(node.name), " already has another position."));
    }
    node.at = at;
  }

  /// A title above the graph is passed over, but a mistyped first statement must not pass for one.
  void refuse_headings() const {
    const auto is_name = [&](const Word& word) { return graph_.find(word.text).has_value(); };
    const auto is_argument = [&](const Word& word) {
      return is_name(word) || parse_number(word.text) || word.text.find('=') != std::string::npos;
    };
    for (const Heading& heading : headings_) {
      const Words rest = Words(heading.words).subspan(1);
      const bool has_arguments = std::ranges::any_of(heading.words, is_name) && !rest.empty() &&
                                 std::ranges::all_of(rest, is_argument);
      if (!has_statement_ || has_arguments || !keyword_near(heading.words[0].text).empty()) {
        throw unknown_statement(heading.words[0].text, heading.line);
      }
    }
  }

  NodeId look_up(const Mention& mention, std::string_view role) const {
    if (const std::optional<NodeId> id = graph_.find(mention.name)) return *id;
    throw InputError(join("The ", role, " ", quote(mention.name), " is no node of the graph.",
                          suggestion_for(mention.name)),
                     mention.line);
  }

  std::string suggestion_for(std::string_view name) const {
    constexpr std::size_t kMostCompared = 2000;
    constexpr std::size_t kShortestWithTypos = 4;
    if (graph_.nodes().size() > kMostCompared || name.size() > kLongestName) return "";
    const int slips = name.size() < kShortestWithTypos ? 0 : 1;
    for (const Node& node : graph_.nodes()) {
      if (typing_distance(name, node.name) <= slips)
        return join(" Did you mean ", quote(node.name), "?");
    }
    return "";
  }

  Graph graph_;
  std::vector<Word> words_;
  std::optional<Mention> start_;
  std::vector<Mention> goals_;
  std::vector<Heading> headings_;
  std::vector<bool> has_h_;
  bool has_statement_ = false;
};

/// Counting the edges takes a fraction of the time that reading up to the limit would.
void refuse_too_many_edges(std::string_view text) {
  if (text.size() < kMostEdges * std::string_view("arc a b\n").size()) return;
  if (std::cmp_less(std::ranges::count(text, '\n'), kMostEdges)) return;
  std::size_t edges = 0;
  LineReader lines(text);
  while (const std::optional<Line> line = lines.next()) {
    const bool is_edge = line->text.starts_with("edge ") || line->text.starts_with("arc ");
    if (is_edge && ++edges > kMostEdges) {
      throw InputError(join("A graph may have at most ", kMostEdges, " edges."), line->number);
    }
  }
}

}  // namespace

Graph read_graph_draft(std::string_view text) {
  if (text.size() > kLongestText) throw InputError("A graph's text may be at most 100 MB long.");
  refuse_too_many_edges(text);
  Reader reader(std::min(text.size() / kUsualLineLength, kMostEdges));
  read_lines(text, [&](const Line& line) {
    try {
      reader.read(line);
    } catch (const InputError& error) {
      throw InputError(join(error.what(), error.line() ? "" : comment_hint(line.text)),
                       error.line());
    }
  });
  return reader.finish();
}

Graph read_graph_text(std::string_view text) {
  Graph graph = read_graph_draft(text);
  if (graph.nodes().empty()) {
    throw InputError("The graph is empty. Begin with a line such as “edge A B 5”.");
  }
  return graph;
}

}  // namespace searchlight::graph
