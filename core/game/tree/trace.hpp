#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "base/names.hpp"
#include "game/tree/conventions.hpp"
#include "game/tree/tree.hpp"

namespace searchlight::game::tree {

/// What a number says of a node's true value, judged by the leaves seen so far.
enum class Bound : std::uint8_t { kExact, kAtMost, kAtLeast, kNothing };
constexpr auto names_of(Bound /*tag*/) {
  return names("exact", "at-most", "at-least", "nothing");
}

struct Claim {
  Score value;
  Bound bound;
};

/// The search reaches a node that has children.
struct Entered {
  NodeId node;
  Window window;
};

/// A child gives its value to its parent, which then stands at `best` and `window`.
struct Returned {
  NodeId child;
  Claim claim;
  NodeId parent;
  Claim best;
  Window window;
  bool improves;  ///< Whether the parent prefers it to its earlier children.
};

/// A node's remaining children are skipped, because an ancestor has something at least as good.
struct Pruned {
  NodeId node;
  Window window;
  NodeId ancestor;
  std::vector<NodeId> skipped;
};

struct Finished {
  Claim claim;
};

using Event = std::variant<Entered, Returned, Pruned, Finished>;

struct Trace {
  std::vector<Event> events;
  /// Best play from the root to a leaf; of equal moves, the first searched.
  std::vector<NodeId> principal_line;
  std::size_t visited = 0;
};

Trace trace(const Tree& tree, const Conventions& conventions);

}  // namespace searchlight::game::tree
