#include <algorithm>
#include <cstdint>

#include "boundary.hpp"
#include "graph/dimacs.hpp"
#include "graph/ends.hpp"
#include "graph/graph_text.hpp"
#include "graph/measured_h.hpp"
#include "graph/name_order.hpp"
#include "graph/text_editor.hpp"
#include "graph_values.hpp"

namespace searchlight::wasm {
namespace {

using graph::kLargestNumber;

enum class EditKind : std::uint8_t {
  kAddNode,
  kMoveNode,
  kRenameNode,
  kRemoveNode,
  kSetH,
  kMeasureH,
  kSetStart,
  kSetGoal,
  kAddEdge,
  kSetCost,
  kSetOneWay,
  kReverseEdge,
  kRemoveEdge
};
constexpr auto names_of(EditKind /*tag*/) {
  return names("add-node", "move-node", "rename-node", "remove-node", "set-h", "measure-h",
               "set-start", "set-goal", "add-edge", "set-cost", "set-one-way", "reverse-edge",
               "remove-edge");
}

graph::Point point_of(const Request& at) {
  return {at.number("x", -kLargestNumber, kLargestNumber),
          at.number("y", -kLargestNumber, kLargestNumber)};
}

void measure_h(graph::TextEditor& editor) {
  const graph::Graph graph = graph::read_graph_draft(editor.text());
  const std::vector<Decimal> h = graph::measured_h(graph);
  for (graph::NodeId node = 0; node < h.size(); ++node) {
    editor.set_h(graph.node(node).name, h[node]);
  }
}

void apply(const Request& edit, graph::TextEditor& editor) {
  const auto node = [&] { return edit.text("node"); };
  const auto edge = [&] { return edit.integer("edge", 0, graph::kMostEdges); };
  const auto distance = [&](const char* name) {
    return Decimal(edit.number(name, 0, kLargestNumber));
  };
  switch (edit.choice<EditKind>("kind")) {
    case EditKind::kAddNode:
      return editor.add_node(node(), point_of(edit.object("at")));
    case EditKind::kMoveNode:
      return editor.move_node(node(), point_of(edit.object("at")));
    case EditKind::kRenameNode:
      return editor.rename_node(node(), edit.text("name"));
    case EditKind::kRemoveNode:
      return editor.remove_node(node());
    case EditKind::kSetH:
      return editor.set_h(node(), distance("h"));
    case EditKind::kMeasureH:
      return measure_h(editor);
    case EditKind::kSetStart:
      return editor.set_start(node(), edit.flag("on", true));
    case EditKind::kSetGoal:
      return editor.set_goal(node(), edit.flag("on", true));
    case EditKind::kAddEdge:
      return editor.add_edge(edit.text("from"), edit.text("to"), distance("cost"),
                             edit.flag("oneWay", false));
    case EditKind::kSetCost:
      return editor.set_cost(edge(), distance("cost"));
    case EditKind::kSetOneWay:
      return editor.set_one_way(edge(), edit.flag("on", true));
    case EditKind::kReverseEdge:
      return editor.reverse_edge(edge());
    case EditKind::kRemoveEdge:
      return editor.remove_edge(edge());
  }
}

val read_graph(const Request& request) {
  return graph_to_js(graph::read_graph_draft(request.text("text")));
}

val edit_graph(const Request& request) {
  graph::TextEditor editor(request.text("text"));
  for (const Request& edit : request.objects("edits")) {
    apply(edit, editor);
  }
  const std::string text = editor.text();
  return object({{"text", text}, {"graph", graph_to_js(graph::read_graph_draft(text))}});
}

val survey(const Request& request) {
  const graph::Graph graph = graph::read_graph_text(request.text("text"));
  const auto name = [&](graph::NodeId node) { return graph.node(node).name; };
  const auto [first, last] = std::ranges::minmax_element(
      graph.nodes(), {},
      [](const graph::Node& node) { return graph::alphabetical_key(node.name); });
  return object({{"nodes", graph.nodes().size()},
                 {"edges", graph.edges().size()},
                 {"start", graph.start ? to_js(name(*graph.start)) : val::null()},
                 {"goals", array(graph.goals, name)},
                 {"first", first->name},
                 {"last", last->name}});
}

val with_ends(const Request& request) {
  std::vector<std::string> goals;
  for (const Request& goal : request.objects("goals")) {
    goals.push_back(goal.text("goal"));
  }
  return val(graph::with_ends(request.text("text"), request.text("start"), goals));
}

val from_dimacs(const Request& request) {
  return val(graph::text_from_dimacs(request.text("text")));
}

}  // namespace

EMSCRIPTEN_BINDINGS(graph) {
  expose<read_graph>("graph_read");
  expose<edit_graph>("graph_edit");
  expose<survey>("graph_survey");
  expose<with_ends>("graph_with_ends");
  expose<from_dimacs>("graph_from_dimacs");
}

}  // namespace searchlight::wasm
