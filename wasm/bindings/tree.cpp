#include <functional>
#include <variant>

#include "boundary.hpp"
#include "game/tree/savings.hpp"
#include "game/tree/trace.hpp"
#include "game/tree/tree_text.hpp"
#include "games.hpp"
#include "heuristics.hpp"
#include "side.hpp"

namespace searchlight::wasm {
namespace {

namespace tree = game::tree;

/// The plot of what pruning buys goes deeper than a drawing can.
constexpr std::size_t kMostCountedNodes = 300'000;

tree::Conventions conventions_of(const Request& request) {
  const tree::Conventions usual;
  return {.pruning = request.choice("pruning", usual.pruning),
          .cut = request.choice("cut", usual.cut),
          .direction = request.choice("direction", usual.direction),
          .fail = request.choice("fail", usual.fail)};
}

tree::Tree typed_tree(const Request& request) {
  tree::Tree typed = tree::read_tree(request.text("text"));
  typed.root_maximises = request.choice("root", Side::kMax) == Side::kMax;
  return typed;
}

val claim_to_js(tree::Claim claim) {
  return object({{"value", claim.value}, {"bound", claim.bound}});
}

struct EventToJs {
  val operator()(const tree::Entered& event) const {
    return object({{"kind", "enter"},
                   {"node", event.node},
                   {"alpha", event.window.alpha},
                   {"beta", event.window.beta}});
  }

  val operator()(const tree::Returned& event) const {
    return object({{"kind", "return"},
                   {"node", event.parent},
                   {"alpha", event.window.alpha},
                   {"beta", event.window.beta},
                   {"child", event.child},
                   {"claim", claim_to_js(event.claim)},
                   {"best", claim_to_js(event.best)},
                   {"improves", event.improves}});
  }

  val operator()(const tree::Pruned& event) const {
    return object({{"kind", "cut"},
                   {"node", event.node},
                   {"alpha", event.window.alpha},
                   {"beta", event.window.beta},
                   {"ancestor", event.ancestor},
                   {"skipped", event.skipped}});
  }

  val operator()(const tree::Finished& event) const {
    return object({{"kind", "finish"}, {"node", 0}, {"claim", claim_to_js(event.claim)}});
  }
};

val trace_to_js(const Request& request, const tree::Tree& searched) {
  const tree::Trace trace = tree::trace(searched, conventions_of(request));
  const val nodes = array(searched.nodes, [](const tree::Tree::Node& node) {
    return object({{"children", node.children},
                   {"value", node.children.empty() ? to_js(node.value) : val::null()}});
  });
  const auto event_to_js = [](const tree::Event& event) { return std::visit(EventToJs{}, event); };
  return object({{"nodes", nodes},
                 {"root", searched.root_maximises ? Side::kMax : Side::kMin},
                 {"events", array(trace.events, event_to_js)},
                 {"principalLine", trace.principal_line},
                 {"visited", trace.visited},
                 {"positions", val::null()}});
}

template <class G>
val position_to_js(const G& game, const std::string& move) {
  std::string cells;
  for (const std::string& row : game::rows_of(game)) {
    cells += join(cells.empty() ? "" : "/", row);
  }
  return object({{"move", move}, {"turn", game.turn()}, {"board", cells}});
}

val trace(const Request& request) {
  if (request.has("text")) return trace_to_js(request, typed_tree(request));
  return with_position(request, [&]<class G>(const G& root) {
    std::vector<val> positions = {position_to_js(root, "")};
    const tree::Tree unfolded =
        tree::unfold(root, request.integer("depth", 1, tree::kDeepest), any_heuristic<G>(request),
                     tree::kMostNodes, [&](const G& game, auto move) {
                       positions.push_back(position_to_js(game, G::move_name(move)));
                     });
    val result = trace_to_js(request, unfolded);
    result.set("positions", to_js(positions));
    return result;
  });
}

/// A whole search to each depth, for as long as the tree grows and can be held.
template <class G>
std::vector<tree::Visits> visits_by_depth(const Request& request, const G& root) {
  std::vector<tree::Visits> visits = {{1, 1, 1, 1}};
  try {
    for (int depth = 1; depth <= tree::kDeepest; ++depth) {
      const tree::Tree unfolded =
          tree::unfold(root, depth, any_heuristic<G>(request), kMostCountedNodes,
                       [](const G& /*game*/, auto /*move*/) {});
      if (unfolded.nodes.size() == visits.back().minimax) break;
      visits.push_back(tree::visits_by_level(unfolded, conventions_of(request)).back());
    }
  } catch (const LimitError&) {
    return visits;
  }
  return visits;
}

val visits_to_js(const std::vector<tree::Visits>& visits) {
  return array(visits, [](const tree::Visits& row) {
    return object(
        {{"minimax", row.minimax}, {"given", row.given}, {"best", row.best}, {"worst", row.worst}});
  });
}

val savings(const Request& request) {
  if (request.has("text"))
    return visits_to_js(tree::visits_by_level(typed_tree(request), conventions_of(request)));
  return with_position(
      request, [&](const auto& root) { return visits_to_js(visits_by_depth(request, root)); });
}

val random_tree(const Request& request) {
  constexpr int kMostChildren = 20;
  Random random(request.seed());
  return to_js(tree::random_tree(request.integer("depth", 1, tree::kDeepest),
                                 request.integer("branching", 1, kMostChildren), random));
}

val with_leaf(const Request& request) {
  const auto leaf = static_cast<tree::NodeId>(request.integer("leaf", 0, tree::kMostNodes));
  return to_js(tree::with_leaf(request.text("text"), leaf, request.text("number")));
}

}  // namespace

EMSCRIPTEN_BINDINGS(tree) {
  expose<trace>("tree_trace");
  expose<savings>("tree_savings");
  expose<random_tree>("tree_random");
  expose<with_leaf>("tree_with_leaf");
}

}  // namespace searchlight::wasm
