#include <functional>
#include <variant>

#include "boundary.hpp"
#include "graph/graph_text.hpp"
#include "graph_values.hpp"
#include "route/audit.hpp"
#include "route/graph_search.hpp"
#include "route_values.hpp"

namespace searchlight::wasm {
namespace {

Budget budget_of(const Request& request, const graph::Graph& graph) {
  const auto usual =
      static_cast<int>(route::default_max_expansions(graph, route_conventions_of(request)));
  const int expansions = request.integer("maxExpansions", 0, kMostExpansions, usual);
  return request.budget({.steps = static_cast<std::uint64_t>(expansions)});
}

/// The tree goes over as columns, since it may have millions of nodes; src/route.ts makes the rows.
val result_to_js(const graph::Graph& graph, const route::SearchResult& result) {
  using route::TreeNode;
  const auto parent_of = [](const TreeNode& node) { return node.parent ? *node.parent : -1.0; };
  return object({{"status", result.status},
                 {"cost", result.cost},
                 {"route", numbers(result.route, std::identity())},
                 {"names", array(graph.nodes(), std::mem_fn(&graph::Node::name))},
                 {"path", numbers(result.path, std::identity())},
                 {"expanded", numbers(result.expanded, std::identity())},
                 {"state", numbers(result.tree, std::mem_fn(&TreeNode::state))},
                 {"parent", numbers(result.tree, parent_of)},
                 {"g", numbers(result.tree, [](const TreeNode& node) { return node.g.value(); })},
                 {"h", numbers(result.tree, [](const TreeNode& node) { return node.h.value(); })},
                 {"f", numbers(result.tree, [](const TreeNode& node) { return node.f.value(); })}});
}

struct EventToJs {
  val operator()(const route::Started& event) const {
    return object({{"kind", "start"}, {"node", event.node}, {"bound", event.bound}});
  }

  val operator()(const route::Selected& event) const {
    const val tie = event.tie ? object({{"rivals", event.tie->rivals},
                                        {"hasMore", event.tie->has_more},
                                        {"settledBy", event.tie->settled_by}})
                              : val::null();
    return object({{"kind", "select"}, {"node", event.node}, {"tie", tie}});
  }

  val operator()(const route::Generated& event) const {
    const auto& child = event.admission;
    const bool has_rival = child.verdict != route::Verdict::kNew;
    return object({{"kind", "generate"},
                   {"parent", event.parent},
                   {"state", graph.node(event.state).name},
                   {"g", event.g},
                   {"verdict", child.verdict},
                   {"node", child.added() ? to_js(child.node) : val::null()},
                   {"rival", has_rival ? to_js(child.rival) : val::null()}});
  }

  val operator()(const route::Dropped& event) const {
    return object({{"kind", "drop"}, {"node", event.node}, {"rival", event.rival}});
  }

  val operator()(const route::HeldBack& event) const {
    return object({{"kind", "hold-back"}, {"node", event.node}});
  }

  val operator()(const route::CutOff& event) const {
    return object({{"kind", "cut-off"}, {"node", event.node}, {"bound", event.bound}});
  }

  val operator()(const route::Joined& event) const {
    return object({{"kind", "join"},
                   {"node", event.node},
                   {"other", event.other},
                   {"cost", event.cost},
                   {"isBest", event.is_best}});
  }

  val operator()(const route::Settled& event) const {
    return object({{"kind", "settle"}, {"ahead", event.ahead}, {"behind", event.behind}});
  }

  const graph::Graph& graph;
};

val names_to_js(const graph::Graph& graph, const std::vector<graph::NodeId>& nodes) {
  return array(nodes, [&](graph::NodeId node) { return graph.node(node).name; });
}

val shortfall_to_js(const graph::Graph& graph, const route::Conventions& conventions,
                    const route::SearchResult& result) {
  const auto found =
      result.cost ? route::shortfall(graph, conventions, *result.cost) : std::nullopt;
  if (!found) return val::null();
  return object({{"cause", found->cause},
                 {"cost", found->shortest_cost},
                 {"path", names_to_js(graph, found->shortest_route)},
                 {"culprit", found->culprit}});
}

val summarise(const Request& request) {
  const graph::Graph graph = graph::read_graph_text(request.text("text"));
  Budget budget = budget_of(request, graph);
  const route::SearchResult result = route::search(graph, route_conventions_of(request), budget);
  return object({{"status", result.status},
                 {"cost", result.cost},
                 {"path", names_to_js(graph, result.route)},
                 {"expansions", result.expanded.size()},
                 {"largestFrontier", result.largest_frontier},
                 {"nodes", graph.nodes().size()},
                 {"edges", graph.edges().size()}});
}

val audit(const Request& request) {
  const route::Audit found = route::audit(graph::read_graph_text(request.text("text")));
  const val inconsistencies = array(found.inconsistencies, [](const route::Inconsistency& arc) {
    return object({{"edge", arc.edge}, {"from", arc.from}, {"to", arc.to}});
  });
  return object({{"admissible", found.admissible()},
                 {"consistent", found.consistent()},
                 {"distances", found.distances},
                 {"overestimates", found.overestimates},
                 {"inconsistencies", inconsistencies},
                 {"goalsWithH", found.goals_with_h}});
}

val search(const Request& request) {
  const graph::Graph graph = graph::read_graph_text(request.text("text"));
  Budget budget = budget_of(request, graph);
  return result_to_js(graph, route::search(graph, route_conventions_of(request), budget));
}

val trace(const Request& request) {
  const graph::Graph graph = graph::read_graph_text(request.text("text"));
  Budget budget = budget_of(request, graph);
  const route::Trace trace = route::trace(graph, route_conventions_of(request), budget);
  const val events = array(
      trace.events, [&](const route::Event& event) { return std::visit(EventToJs{graph}, event); });
  return object({{"result", result_to_js(graph, trace.result)},
                 {"graph", graph_to_js(graph)},
                 {"events", events},
                 {"conventions", conventions_to_js(route_conventions_of(request))},
                 {"shortfall", shortfall_to_js(graph, route_conventions_of(request), trace.result)},
                 {"backward", array(trace.result.tree, std::mem_fn(&route::TreeNode::backward))},
                 {"ranks", trace.ranks},
                 {"edges", trace.edges}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(route) {
  expose<search>("route_search");
  expose<summarise>("route_summarise");
  expose<audit>("route_audit");
  expose<trace>("route_trace");
}

}  // namespace searchlight::wasm
