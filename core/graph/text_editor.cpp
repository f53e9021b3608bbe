#include "graph/text_editor.hpp"

#include <algorithm>
#include <optional>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "graph/graph_text.hpp"

namespace searchlight::graph {
namespace {

std::string written_point(Point at) {
  return join(written_number(at.x), ',', written_number(at.y));
}

/// Edges and arcs are one kind, which comes last.
Keyword kind_of(Keyword keyword) {
  return std::min(keyword, Keyword::kEdge);
}

}  // namespace

TextEditor::TextEditor(std::string_view text) {
  read_graph_draft(text);
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view ending = text.substr(end, text.substr(end).starts_with("\r\n") ? 2 : 1);
    if (entries_.empty() && !ending.empty()) usual_ending_ = ending;
    entries_.push_back({SourceLine(std::string(text.substr(0, end))), std::string(ending)});
    text.remove_prefix(end + ending.size());
  }
}

std::string TextEditor::text() const {
  std::string text;
  for (const Entry& entry : entries_) {
    text += entry.line.text() + entry.ending;
  }
  return text;
}

void TextEditor::add_node(std::string_view name, Point at) {
  require_new_name(name);
  insert(Keyword::kNode, join(written_name(name), " at=", written_point(at)));
}

void TextEditor::move_node(std::string_view name, Point at) {
  const std::string value = written_point(at);
  if (!change_attribute(name, "at", value)) add_attribute(name, "at", value);
}

void TextEditor::rename_node(std::string_view name, std::string_view new_name) {
  require_node(name);
  if (new_name == name) return;
  require_new_name(new_name);
  for (auto& [line, ending] : entries_) {
    for (std::size_t index = 1; index <= line.name_count(); ++index) {
      if (line.word(index) == name) line.set_word(index, written_name(new_name));
    }
  }
}

void TextEditor::remove_node(std::string_view name) {
  require_node(name);
  remove_lines([&](const SourceLine& line) { return line.mentions(name); }, name);
  comment_out_lone_titles();
}

void TextEditor::set_h(std::string_view name, Decimal h) {
  const std::string value = written_number(h.value());
  if (!change_attribute(name, "h", value) && h != Decimal()) add_attribute(name, "h", value);
}

void TextEditor::set_start(std::string_view name, bool is_start) {
  require_node(name);
  if (!is_start) {
    remove_lines([&](const SourceLine& line) { return line.states(Keyword::kStart, name); });
    return;
  }
  bool had_start = false;
  for (auto& [line, ending] : entries_) {
    if (line.keyword() != Keyword::kStart) continue;
    line.set_word(1, written_name(name));
    had_start = true;
  }
  if (!had_start) insert(Keyword::kStart, written_name(name));
}

void TextEditor::set_goal(std::string_view name, bool is_goal) {
  require_node(name);
  const auto makes_goal = [&](const SourceLine& line) { return line.states(Keyword::kGoal, name); };
  if (!is_goal) {
    remove_lines(makes_goal);
  } else if (std::ranges::none_of(entries_, makes_goal, &Entry::line)) {
    insert(Keyword::kGoal, written_name(name));
  }
}

void TextEditor::add_edge(std::string_view from, std::string_view to, Decimal cost, bool one_way) {
  require_node(from);
  require_node(to);
  insert(one_way ? Keyword::kArc : Keyword::kEdge,
         join(written_name(from), ' ', written_name(to), ' ', written_number(cost.value())));
}

void TextEditor::set_cost(std::size_t edge, Decimal cost) {
  edge_line(edge).set_word(3, written_number(cost.value()));
}

void TextEditor::set_one_way(std::size_t edge, bool one_way) {
  const Keyword keyword = one_way ? Keyword::kArc : Keyword::kEdge;
  SourceLine& line = edge_line(edge);
  if (line.keyword() != keyword) line.set_word(0, name_of(keyword));
}

void TextEditor::reverse_edge(std::size_t edge) {
  edge_line(edge).swap_words(1, 2);
}

void TextEditor::remove_edge(std::size_t edge) {
  const SourceLine* const doomed = &edge_line(edge);
  remove_lines([&](const SourceLine& line) { return &line == doomed; });
}

bool TextEditor::has_node(std::string_view name) const {
  return std::ranges::any_of(entries_, [&](const Entry& entry) {
    return entry.line.keyword() >= Keyword::kNode && entry.line.mentions(name);
  });
}

void TextEditor::require_node(std::string_view name) const {
  if (!has_node(name)) throw InputError(join("There is no node called ", quote(name), "."));
}

void TextEditor::require_new_name(std::string_view name) const {
  Graph().node_named(name);  // Throws if no graph could have such a name.
  if (name.find_first_of("\r\n") != std::string_view::npos) {
    throw InputError("A node's name must fit on one line.");
  }
  if (has_node(name)) throw InputError(join("There is already a node called ", quote(name), "."));
}

SourceLine& TextEditor::edge_line(std::size_t edge) {
  std::size_t passed = 0;
  for (auto& [line, ending] : entries_) {
    if (line.is_edge() && passed++ == edge) return line;
  }
  throw InputError(join("There is no edge number ", edge, "."));
}

bool TextEditor::change_attribute(std::string_view node, std::string_view name,
                                  std::string_view value) {
  require_node(node);
  bool changed = false;
  for (auto& [line, ending] : entries_) {
    if (line.states(Keyword::kNode, node)) changed |= line.change_attribute(name, value);
  }
  return changed;
}

void TextEditor::add_attribute(std::string_view node, std::string_view name,
                               std::string_view value) {
  for (auto& [line, ending] : entries_) {
    if (!line.states(Keyword::kNode, node)) continue;
    line.add_attribute(name, value);
    return;
  }
  insert(Keyword::kNode, join(written_name(node), ' ', name, '=', value));
}

void TextEditor::insert(Keyword keyword, std::string_view rest) {
  std::optional<std::size_t> place;
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const std::optional<Keyword> other = entries_[index].line.keyword();
    if (!other) continue;
    if (kind_of(*other) <= kind_of(keyword)) {
      place = index + 1;
    } else if (!place) {
      place = index;
    }
  }
  const auto before = entries_.begin() + place.value_or(entries_.size());
  if (before == entries_.end() && !entries_.empty() && entries_.back().ending.empty()) {
    entries_.back().ending = usual_ending_;
  }
  entries_.insert(before, {SourceLine(join(name_of(keyword), ' ', rest)), usual_ending_});
}

template <class Predicate>
void TextEditor::remove_lines(Predicate is_doomed, std::string_view leaving) {
  std::vector<Entry> kept;
  std::vector<std::string> named;
  for (const auto& [line, ending] : entries_) {
    if (!is_doomed(line)) {
      kept.push_back({line, ending});
      continue;
    }
    if (line.is_edge()) named.insert(named.end(), {line.word(1), line.word(2)});
    if (!line.comment().empty()) kept.push_back({SourceLine(std::string(line.comment())), ending});
  }
  entries_ = std::move(kept);
  for (const std::string& name : named) {
    if (name != leaving && !has_node(name)) insert(Keyword::kNode, written_name(name));
  }
}

/// With no statement beneath it, a title would be read as a mistake.
void TextEditor::comment_out_lone_titles() {
  const auto is_statement = [](const Entry& entry) { return entry.line.keyword().has_value(); };
  if (std::ranges::any_of(entries_, is_statement)) return;
  for (auto& [line, ending] : entries_) {
    if (line.word_count() > 0) line = SourceLine("# " + line.text());
  }
}

}  // namespace searchlight::graph
