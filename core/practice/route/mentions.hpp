#pragma once

#include <string_view>
#include <vector>

#include "graph/graph.hpp"
#include "practice/route/answer_text.hpp"

namespace searchlight::practice {

/// A state named in an answer, with the punctuation about it that may give the answer its shape.
struct Mention {
  WrittenNode node;
  int line = 0;
  bool has_colon = false;
  bool has_arrow = false;
  bool follows_semicolon = false;
};

/// Passes over separators, numbering, remarks in brackets and words such as "then". Throws an
/// InputError for any other word that is no state, or that could be several.
std::vector<Mention> find_mentions(const graph::Graph& graph, std::string_view text);

}  // namespace searchlight::practice
