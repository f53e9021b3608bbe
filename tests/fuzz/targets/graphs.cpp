#include "base/errors.hpp"
#include "graph/dimacs.hpp"
#include "graph/graph_text.hpp"
#include "graph/text_editor.hpp"
#include "route/audit.hpp"
#include "route/graph_search.hpp"
#include "target.hpp"

namespace searchlight::fuzz {
namespace {

/// Text that we wrote ourselves must be accepted.
graph::Graph read_back(const std::string& text) {
  try {
    return graph::read_graph_draft(text);
  } catch (const InputError& error) {
    throw std::logic_error(error.what());
  }
}

void check_edits(std::string_view text, const graph::Graph& graph) {
  const std::string new_name = "a \"new\" name";
  if (graph.find(new_name)) return;
  graph::TextEditor editor(text);
  editor.rename_node(graph.nodes().front().name, new_name);
  editor.set_h(new_name, Decimal(7));
  if (!graph.edges().empty()) editor.remove_edge(0);

  const graph::Graph edited = read_back(editor.text());
  require(edited.nodes().size() == graph.nodes().size(), "edits keep the nodes");
  require(edited.edges().size() + 1 == std::max<std::size_t>(graph.edges().size(), 1),
          "one edge is removed");
  require(edited.find(new_name) && edited.node(*edited.find(new_name)).h == Decimal(7),
          "the node has its new name and h");
}

void search_graph_text(std::string_view text) {
  const graph::Graph graph = graph::read_graph_text(text);
  check_edits(text, graph);
  const auto algorithm = text.size() % names_of(route::Algorithm{}).size();
  Budget budget({.steps = 30});
  route::trace(graph, {.algorithm = static_cast<route::Algorithm>(algorithm)}, budget);
  route::audit(graph);
}

void convert_dimacs(std::string_view text) {
  read_back(graph::text_from_dimacs(text));
}

const Registration kGraphText("graph-text", search_graph_text);
const Registration kDimacs("graph-dimacs", convert_dimacs);

}  // namespace
}  // namespace searchlight::fuzz
