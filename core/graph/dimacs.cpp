#include "graph/dimacs.hpp"

#include <optional>
#include <vector>

#include "base/errors.hpp"
#include "base/read_lines.hpp"
#include "base/text.hpp"
#include "base/whole_number.hpp"
#include "graph/graph.hpp"
#include "graph/graph_text.hpp"
#include "graph/words.hpp"

namespace searchlight::graph {
namespace {

std::size_t read_count(const Word& word, int low, std::size_t high, std::string_view what) {
  if (const auto number = parse_whole(word.text, low, static_cast<int>(high))) return *number;
  throw InputError(join(what, " must be a whole number from ", low, " to ", high, ", not ",
                        quote(word.text), "."));
}

class Converter {
 public:
  void read(std::string_view line) {
    const char kind = to_lower(line[0]);
    if (kind == 'c' || kind == '#') {
      text_ += join('#', line.substr(1), '\n');
      return;
    }
    split_statement(line, words_);
    if (words_.empty()) return;
    if (equals_ignoring_case(words_[0].text, "a")) {
      read_arc();
    } else if (equals_ignoring_case(words_[0].text, "p")) {
      read_problem();
    } else if (!promised_arcs_) {
      text_ += join("# ", line, '\n');
    } else {
      throw InputError(join("A line begins with c, p or a, not with ", quote(words_[0].text), "."));
    }
  }

  std::string finish() {
    if (!promised_arcs_) throw InputError("There is no line such as “p sp 4 5” to give the size.");
    if (arcs_ != *promised_arcs_) {
      throw InputError(join("The “p” line promises ", *promised_arcs_, " arcs, but there are ",
                            arcs_, arcs_ < *promised_arcs_ ? ". Was the file cut short?" : "."));
    }
    for (std::size_t node = 1; node <= has_arc_.size(); ++node) {
      if (!has_arc_[node - 1]) text_ += join("node ", node, '\n');
    }
    return std::move(text_);
  }

 private:
  void read_problem() {
    if (promised_arcs_) throw InputError("There can be only one “p” line.");
    if (words_.size() != 4 || !equals_ignoring_case(words_[1].text, "sp")) {
      throw InputError("A shortest-path file gives its nodes and arcs as in “p sp 4 5”.");
    }
    has_arc_.resize(read_count(words_[2], 1, kMostNodes, "The number of nodes"));
    promised_arcs_ = read_count(words_[3], 0, kMostEdges, "The number of arcs");
  }

  void read_arc() {
    if (!promised_arcs_) throw InputError("A line such as “p sp 4 5” must come before the arcs.");
    if (words_.size() != 4) throw InputError("Give two nodes and a cost, as in “a 1 2 5”.");
    const std::size_t from = read_count(words_[1], 1, has_arc_.size(), "A node");
    const std::size_t to = read_count(words_[2], 1, has_arc_.size(), "A node");
    const std::string& cost = words_[3].text;
    if (const double value = parse_number(cost).value_or(-1); value < 0 || value > kLargestNumber) {
      throw InputError(join("The cost must be a number from 0 to 1e100, not ", quote(cost), "."));
    }
    has_arc_[from - 1] = has_arc_[to - 1] = true;
    ++arcs_;
    text_ += join("arc ", from, ' ', to, ' ', cost, '\n');
  }

  std::string text_;
  std::vector<Word> words_;
  std::vector<bool> has_arc_;
  std::optional<std::size_t> promised_arcs_;
  std::size_t arcs_ = 0;
};

}  // namespace

std::string text_from_dimacs(std::string_view dimacs) {
  if (dimacs.size() > kLongestText) throw InputError("A graph's text may be at most 100 MB long.");
  Converter converter;
  read_lines(dimacs, [&](const Line& line) { converter.read(line.text); });
  return converter.finish();
}

}  // namespace searchlight::graph
