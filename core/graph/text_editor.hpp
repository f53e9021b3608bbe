#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "graph/graph.hpp"
#include "graph/source_line.hpp"

namespace searchlight::graph {

/// Edits a graph by changing only the lines of its text that are concerned, so that the author's
/// comments, order and spacing survive. Even a deleted line leaves its comment behind.
///
/// Nodes go by name, and edges by their place in Graph::edges(). An edit that makes no sense throws
/// an InputError. Each edit scans the lines, which suits a graph small enough to draw.
class TextEditor {
 public:
  explicit TextEditor(std::string_view text);

  std::string text() const;

  void add_node(std::string_view name, Point at);
  void move_node(std::string_view name, Point at);
  void rename_node(std::string_view name, std::string_view new_name);
  /// With its edges, and its part as start or goal.
  void remove_node(std::string_view name);
  void set_h(std::string_view name, Decimal h);
  void set_start(std::string_view name, bool is_start);
  void set_goal(std::string_view name, bool is_goal);

  void add_edge(std::string_view from, std::string_view to, Decimal cost, bool one_way);
  void set_cost(std::size_t edge, Decimal cost);
  void set_one_way(std::size_t edge, bool one_way);
  void reverse_edge(std::size_t edge);
  void remove_edge(std::size_t edge);

 private:
  struct Entry {
    SourceLine line;
    std::string ending;
  };

  bool has_node(std::string_view name) const;
  void require_node(std::string_view name) const;
  void require_new_name(std::string_view name) const;
  SourceLine& edge_line(std::size_t edge);
  /// Changes the attribute where it is written. False if it is written nowhere.
  bool change_attribute(std::string_view node, std::string_view name, std::string_view value);
  void add_attribute(std::string_view node, std::string_view name, std::string_view value);
  /// Among the statements of its kind, in the order start, goals, nodes, edges.
  void insert(Keyword keyword, std::string_view rest);
  /// A node that only these lines named gets a line of its own, unless it is `leaving`.
  template <class Predicate>
  void remove_lines(Predicate is_doomed, std::string_view leaving = {});
  void comment_out_lone_titles();

  std::vector<Entry> entries_;
  std::string usual_ending_ = "\n";
};

}  // namespace searchlight::graph
