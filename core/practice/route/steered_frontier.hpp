#pragma once

#include <string>
#include <vector>

#include "practice/route/follow_through.hpp"
#include "route/tree_frontier.hpp"

namespace searchlight::practice {

inline Successor successor_of(graph::NodeId state, Decimal g,
                              const route::Admission<route::SearchTree::Node>& child) {
  return {state, g, child.verdict, child.added() ? std::optional(child.node) : std::nullopt};
}

/// A frontier that gives up whichever entry the student expanded next, and notes whether it was
/// the right one. It is the search's observer too, to see the children of each.
class SteeredFrontier : public route::Silent {
 public:
  using Node = route::SearchTree::Node;

  SteeredFrontier(const SearchTask& task, const route::SearchTree& tree,
                  const route::NodeOrder& order, const WrittenSearch& written);

  void push(Node node, Decimal g, Decimal h);
  /// Also when the student's steps have run out. Passes over those that name no entry.
  bool empty();
  Node pop();

  void generated(Node parent, graph::NodeId state, Decimal g, const route::Admission<Node>& child);

  const FollowedSearch& followed() const { return followed_; }

 private:
  struct Entry {
    route::NodeOrder::Key key;
    route::NodeOrder::Key written_key;  ///< With the student's number for its priority.
    bool is_overlooked = false;
  };

  const Entry& entry_meant(const WrittenExpansion& step) const;
  std::string why_absent(graph::NodeId state) const;
  std::string why_later(const Entry& chosen, const Entry& first) const;
  const std::string& name_of(const Entry& entry) const;

  const SearchTask& task_;
  const route::SearchTree& tree_;
  const route::NodeOrder& order_;
  const WrittenSearch& written_;
  std::vector<Entry> entries_;
  FollowedSearch followed_;
  std::size_t next_ = 0;    ///< The written step to take next.
  std::size_t latest_ = 0;  ///< The one being expanded.
};

}  // namespace searchlight::practice
