#include <algorithm>
#include <functional>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include "boundary/calls.hpp"
#include "graph/dimacs.hpp"
#include "graph/ends.hpp"
#include "graph/graph_text.hpp"
#include "graph/measured_h.hpp"
#include "graph/name_order.hpp"
#include "graph/text_editor.hpp"

namespace searchlight::js {
namespace {

using graph::TextEditor;

template <Text Name, class T>
struct Argument {
  void add_to(auto& list) {
    if constexpr (std::same_as<T, Decimal>) {
      list(Name.chars, value, {0, graph::kLargestNumber});
    } else if constexpr (std::same_as<T, bool>) {
      list.option(Name.chars, value);
    } else {
      list(Name.chars, value);
    }
  }

  T value{};
};

using Node = Argument<"node", std::string>;
using At = Argument<"at", graph::Point>;
using Edge = Argument<"edge", std::size_t>;
using Cost = Argument<"cost", Decimal>;
struct On : Argument<"on", bool> {
  On() { value = true; }
};

/// An edit is a function of the editor, and its fields are that function's arguments.
template <Text Word, auto Function, class... Arguments>
struct Edit {
  void apply(TextEditor& editor) const {
    std::invoke(Function, editor, std::get<Arguments>(arguments).value...);
  }
  friend void fields_of(Edit& edit, auto& list) {
    list.tag("kind", Word.chars);
    (std::get<Arguments>(edit.arguments).add_to(list), ...);
  }

  std::tuple<Arguments...> arguments;
};

void measure_h(TextEditor& editor) {
  const graph::Graph graph = graph::read_graph_draft(editor.text());
  const std::vector<Decimal> h = graph::measured_h(graph);
  for (graph::NodeId node = 0; node < h.size(); ++node) {
    editor.set_h(graph.node(node).name, h[node]);
  }
}

using GraphEdit =
    std::variant<Edit<"add-node", &TextEditor::add_node, Node, At>,
                 Edit<"move-node", &TextEditor::move_node, Node, At>,
                 Edit<"rename-node", &TextEditor::rename_node, Node, Argument<"name", std::string>>,
                 Edit<"remove-node", &TextEditor::remove_node, Node>,
                 Edit<"set-h", &TextEditor::set_h, Node, Argument<"h", Decimal>>,
                 Edit<"measure-h", measure_h>, Edit<"set-start", &TextEditor::set_start, Node, On>,
                 Edit<"set-goal", &TextEditor::set_goal, Node, On>,
                 Edit<"add-edge", &TextEditor::add_edge, Argument<"from", std::string>,
                      Argument<"to", std::string>, Cost, Argument<"oneWay", bool>>,
                 Edit<"set-cost", &TextEditor::set_cost, Edge, Cost>,
                 Edit<"set-one-way", &TextEditor::set_one_way, Edge, On>,
                 Edit<"reverse-edge", &TextEditor::reverse_edge, Edge>,
                 Edit<"remove-edge", &TextEditor::remove_edge, Edge>>;

auto edit(const std::string& text, const std::vector<GraphEdit>& edits) {
  TextEditor editor(text);
  for (const GraphEdit& each : edits) {
    std::visit([&](const auto& chosen) { chosen.apply(editor); }, each);
  }
  const std::string edited = editor.text();
  return object<"WrittenGraph">(field<"text">(edited),
                                field<"graph">(graph::read_graph_draft(edited)));
}

auto survey(const std::string& text) {
  const graph::Graph graph = graph::read_graph_text(text);
  const auto name = [&](graph::NodeId node) { return graph.node(node).name; };
  const std::vector<std::string> keys = graph::alphabetical_keys(graph);
  const auto [first, last] = std::ranges::minmax_element(keys);
  return object<"GraphSurvey">(
      field<"nodes">(graph.nodes().size()), field<"edges">(graph.edges().size()),
      field<"start">(maybe(graph.start, name)), field<"goals">(array(graph.goals, name)),
      field<"first", "The first name in alphabetical order.">(name(first - keys.begin())),
      field<"last">(name(last - keys.begin())));
}

std::string with_ends(const std::string& text, const std::string& start,
                      const std::vector<std::string>& goals) {
  return graph::with_ends(text, start, goals);
}

}  // namespace

EMSCRIPTEN_BINDINGS(graph) {
  expose_type<GraphEdit>("GraphEdit",
                         "Nodes go by name, and edges by their index in `Graph.edges`.\n"
                         "`measure-h` makes every h the straight line to a goal, scaled and "
                         "rounded down to be consistent.");
  expose<graph::read_graph_draft>("graph.read(text)",
                                  "The graph may be empty, and need have no start or goal.");
  expose<edit>("graph.edit(text, edits)",
               "Makes all the edits or none, and changes only the lines concerned.");
  expose<survey>("graph.survey(text)",
                 "Checks a text of any size, without handing over its nodes and edges.");
  expose<with_ends>(
      "graph.withEnds(text, start, goals)",
      "Replaces the start and goals of a text of any size. The names are not checked.");
  expose<graph::text_from_dimacs>("graph.fromDimacs(text)",
                                  "Graph text for a DIMACS shortest-path file.");
}

}  // namespace searchlight::js
