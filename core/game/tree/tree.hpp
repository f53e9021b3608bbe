#pragma once

#include <cstdint>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "game/game.hpp"
#include "game/heuristics.hpp"

namespace searchlight::game::tree {

/// The root is 0, and every node comes after its parent.
using NodeId = std::uint32_t;

/// The most that are traced and drawn. Depth 5 of Connect Four has 19,608.
constexpr std::size_t kMostNodes = 50'000;
constexpr int kDeepest = 40;

/// A game tree that is written out in full, as in a textbook's figure.
struct Tree {
  struct Node {
    std::vector<NodeId> children;
    Score value = 0;  ///< Of a leaf.
  };

  NodeId add_child(NodeId parent) {
    const auto child = static_cast<NodeId>(nodes.size());
    nodes.emplace_back();
    nodes[parent].children.push_back(child);
    return child;
  }

  std::vector<Node> nodes = std::vector<Node>(1);
  bool root_maximises = true;
};

/// A tree as a game, in which a move is a child, so that the searches of real games run on it.
class Walk {
 public:
  using Move = NodeId;
  using MoveList = std::vector<NodeId>;

  Walk() = default;
  explicit Walk(const Tree& tree) : tree_(&tree) {}

  NodeId node() const { return path_.back(); }
  Player maximiser() const { return tree_->root_maximises ? Player::kX : Player::kO; }

  Player turn() const { return ply() % 2 == 0 ? Player::kX : Player::kO; }
  int ply() const { return static_cast<int>(path_.size()) - 1; }
  /// A leaf ends the game. Its value is for `LeafValue` to tell.
  Result result() const { return here().children.empty() ? Result::kDraw : Result::kUnfinished; }
  MoveList moves() const { return here().children; }
  void play(Move child) { path_.push_back(child); }
  void undo() { path_.pop_back(); }

  struct LeafValue {
    Score operator()(const Walk& walk, Player /*maximiser*/) const { return walk.here().value; }
  };

 private:
  const Tree::Node& here() const { return tree_->nodes[node()]; }

  const Tree* tree_ = nullptr;
  std::vector<NodeId> path_ = {0};
};

static_assert(Game<Walk>);

/// The tree of a real game to a depth, for the side to move. `visit(game, move)` is called for each
/// node but the root, in the order of their numbers. Throws a LimitError past `most_nodes`.
template <Game G, Heuristic<G> H>
Tree unfold(G game, int depth, H evaluate, std::size_t most_nodes, auto visit) {
  const Player maximiser = game.turn();
  Tree tree;
  const auto grow = [&](auto& self, NodeId node, int to_go) -> void {
    if (to_go == 0 || is_over(game)) {
      tree.nodes[node].value = evaluate(game, maximiser);
      return;
    }
    for (const auto move : game.moves()) {
      if (tree.nodes.size() == most_nodes) {
        throw LimitError(join("To depth ", depth, " this tree has more than ", most_nodes,
                              " nodes. Choose a smaller depth."));
      }
      const TrialMove<G> trial(game, move);
      visit(game, move);
      self(self, tree.add_child(node), to_go - 1);
    }
  };
  grow(grow, 0, depth);
  return tree;
}

}  // namespace searchlight::game::tree
