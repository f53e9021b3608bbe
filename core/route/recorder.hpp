#pragma once

#include <set>
#include <vector>

#include "route/events.hpp"
#include "route/problem.hpp"

namespace searchlight::route {

/// The observer that writes a search down as events. It keeps a sorted copy of the frontier,
/// because a heap cannot tell what a node tied with.
class Recorder {
 public:
  Recorder(const SearchTree& tree, const NodeOrder& order, std::vector<Event>& events)
      : tree_(tree), order_(order), events_(events) {}

  void started(SearchTree::Node root, std::optional<Decimal> bound) {
    waiting_.insert(order_.key_of(root));
    events_.emplace_back(Started{root, bound});
  }

  void dropped(SearchTree::Node node) {
    // A replaced entry lingers in the heap, but on paper it left when it was replaced.
    if (waiting_.erase(order_.key_of(node)) == 0) return;
    events_.emplace_back(Dropped{node, tree_.rival_of(node)});
  }

  void selected(SearchTree::Node node) {
    const NodeOrder::Key key = order_.key_of(node);
    waiting_.erase(key);
    events_.emplace_back(Selected{node, tie_with(key)});
  }

  void generated(SearchTree::Node parent, SearchTree::State state, Decimal g,
                 const Admission<SearchTree::Node>& child) {
    if (child.verdict == Verdict::kReplaces) waiting_.erase(order_.key_of(child.rival));
    if (child.added()) waiting_.insert(order_.key_of(child.node));
    events_.emplace_back(Generated{parent, state, g, child});
  }

  void held_back(SearchTree::Node node) { events_.emplace_back(HeldBack{node}); }

  void cut_off(SearchTree::Node node, Decimal bound) {
    waiting_.erase(order_.key_of(node));
    events_.emplace_back(CutOff{node, bound});
  }

  void joined(SearchTree::Node node, std::optional<SearchTree::Node> other, Decimal cost,
              bool is_best) {
    events_.emplace_back(Joined{node, other, cost, is_best});
  }

  void settled(Decimal ahead, Decimal behind) { events_.emplace_back(Settled{ahead, behind}); }

 private:
  std::optional<Tie> tie_with(const NodeOrder::Key& winner) const {
    if (!order_.has_ties() || waiting_.empty() || waiting_.begin()->priority != winner.priority)
      return std::nullopt;
    Tie tie{{}, false, NodeOrder::tie_break(winner, *waiting_.begin())};
    for (const NodeOrder::Key& rival : waiting_) {
      if (rival.priority != winner.priority) break;
      tie.has_more = tie.rivals.size() == Tie::kMostListed;
      if (tie.has_more) break;
      tie.rivals.push_back(rival.node);
    }
    return tie;
  }

  const SearchTree& tree_;
  const NodeOrder& order_;
  std::vector<Event>& events_;
  std::set<NodeOrder::Key> waiting_;
};

}  // namespace searchlight::route
