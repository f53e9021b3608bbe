#include "practice/route/answer_text.hpp"

#include <algorithm>
#include <functional>

#include "practice/route/mentions.hpp"

namespace searchlight::practice {
namespace {

/// Whether a colon sets children after a parent, and does not merely stand between all the names.
bool has_parent_with_colon(const std::vector<Mention>& mentions) {
  const auto parent = std::ranges::adjacent_find(
      mentions, [](const Mention& a, const Mention& b) { return a.has_colon && a.line == b.line; });
  if (parent == mentions.end()) return false;
  return !std::all_of(mentions.begin(), mentions.end() - 1, std::mem_fn(&Mention::has_colon)) ||
         !parent[1].node.figures.empty() || mentions.size() == 2;
}

/// Without colons, a tree shows by its second line beginning with a child from its first.
bool is_tree(const std::vector<Mention>& mentions) {
  if (has_parent_with_colon(mentions)) return true;
  const auto second_line = std::ranges::find_if(
      mentions, [&](const Mention& mention) { return mention.line != mentions[0].line; });
  return second_line != mentions.end() &&
         std::any_of(
             mentions.begin() + 1, second_line,
             [&](const Mention& child) { return child.node.state == second_line->node.state; }) &&
         std::ranges::any_of(mentions, [](const Mention& mention) {
           return !mention.node.figures.empty() || mention.has_arrow;
         });
}

}  // namespace

WrittenSearch read_search(const graph::Graph& graph, std::string_view text) {
  const std::vector<Mention> mentions = find_mentions(graph, text);
  WrittenSearch search{.expansions = {}, .has_children = is_tree(mentions)};
  // A tree on one line, as in a spreadsheet's cell, may have semicolons for its line ends.
  const bool is_one_line = !mentions.empty() && mentions.front().line == mentions.back().line;
  const bool semicolons_part_expansions =
      is_one_line && std::ranges::any_of(mentions, [](const Mention& mention) {
        return mention.follows_semicolon && mention.has_colon;
      });
  int line = 0;
  for (const Mention& mention : mentions) {
    const bool is_head = mention.line != line || mention.has_colon ||
                         (semicolons_part_expansions && mention.follows_semicolon);
    if (search.has_children && !is_head) {
      search.expansions.back().children.push_back(mention.node);
    } else {
      search.expansions.push_back({mention.node, {}});
    }
    line = mention.line;
  }
  return search;
}

std::vector<graph::NodeId> read_states(const graph::Graph& graph, std::string_view text) {
  std::vector<graph::NodeId> states;
  for (const Mention& mention : find_mentions(graph, text)) {
    states.push_back(mention.node.state);
  }
  return states;
}

}  // namespace searchlight::practice
