#include "practice/route/marking.hpp"

#include "boundary.hpp"
#include "graph/graph_text.hpp"
#include "practice/route/state_names.hpp"
#include "route_values.hpp"

namespace searchlight::wasm {
namespace {

practice::SearchTask task_of(const Request& request, const graph::Graph& graph) {
  practice::SearchTask task{graph, route_conventions_of(request)};
  if (request.has("maxExpansions")) {
    task.max_expansions = request.integer("maxExpansions", 0, kMostExpansions);
  }
  return task;
}

/// As `search` takes them, to give the same order.
val options_to_js(const practice::SearchTask& task, const route::Conventions& conventions) {
  val options = object({{"algorithm", conventions.algorithm},
                        {"pruning", conventions.pruning},
                        {"ties", conventions.ties},
                        {"goalTest", conventions.goal_test},
                        {"successors", conventions.successors}});
  if (conventions.weight) options.set("weight", *conventions.weight);
  if (task.max_expansions) options.set("maxExpansions", to_js(*task.max_expansions));
  return options;
}

/// A name that is no state's is a wrong entry like any other.
practice::Order order_of(const Request& request, const graph::Graph& graph) {
  const practice::StateNames names(graph);
  practice::Order order;
  for (const Request& entry : request.objects("order")) {
    const std::string name = entry.text("name");
    practice::StateNames::States states = names.named(name);
    if (states.empty()) states = names.abbreviated(name);
    order.push_back(names.only(states, name).value_or(practice::kNoState));
  }
  return order;
}

val check(const Request& request) {
  const graph::Graph graph = graph::read_graph_text(request.text("text"));
  const practice::SearchTask task = task_of(request, graph);
  Budget budget = request.budget({});
  practice::OrderCheck found = practice::check_order(task, order_of(request, graph), budget);
  std::erase_if(found.explanations, [](const practice::Explanation& explanation) {
    return explanation.extent != practice::Explanation::Extent::kWhole;
  });
  const val explained_by = array(found.explanations, [&](const practice::Explanation& explanation) {
    return options_to_js(task, explanation.conventions);
  });
  return object({{"firstWrong", found.first_wrong}, {"explainedBy", explained_by}});
}

val marks_to_js(practice::Marks marks, const char* name, const val& items) {
  return object({{"marks", marks.earned}, {"outOf", marks.out_of}, {name, items}});
}

val mark(const Request& request) {
  const graph::Graph graph = graph::read_graph_text(request.text("text"));
  const practice::SearchTask task = task_of(request, graph);
  const practice::SearchMarking marking = practice::mark_search(
      task, request.text("answer"), request.choice("asked", practice::Asked::kEither));

  const val steps = array(marking.steps, [&](const practice::MarkedStep& step) {
    return object({{"state", graph.node(step.state).name},
                   {"verdict", step.verdict},
                   {"reason", step.reason}});
  });
  const val nodes = array(marking.nodes, [&](const practice::MarkedNode& node) {
    return object({{"step", node.step},
                   {"state", graph.node(node.state).name},
                   {"verdict", node.verdict},
                   {"reason", node.reason}});
  });
  const val diagnoses = array(marking.diagnoses, [&](const practice::Diagnosis& diagnosis) {
    const auto& conventions = diagnosis.conventions;
    return object({{"text", diagnosis.text},
                   {"options", conventions ? options_to_js(task, *conventions) : val::null()}});
  });
  return object({{"marks", marking.total().earned},
                 {"outOf", marking.total().out_of},
                 {"feedback", marking.feedback},
                 {"firstWrong", marking.first_wrong},
                 {"mistake", marking.mistake},
                 {"diagnoses", diagnoses},
                 {"order", marks_to_js(marking.order_marks, "steps", steps)},
                 {"tree", marking.node_marks ? marks_to_js(*marking.node_marks, "nodes", nodes)
                                             : val::null()}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(marking) {
  expose<check>("route_check");
  expose<mark>("route_mark");
}

}  // namespace searchlight::wasm
