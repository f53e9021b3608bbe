#pragma once

#include <algorithm>
#include <cstdint>

#include "base/names.hpp"
#include "game/move_values.hpp"
#include "game/tree/tree.hpp"
#include "game/tree_search.hpp"

// The choices on which courses differ. docs/game-trees.md defines each.

namespace searchlight::game::tree {

enum class Cut : std::uint8_t { kOnEqual, kStrict };
constexpr auto names_of(Cut /*tag*/) {
  return names("on-equal", "strict");
}

enum class Direction : std::uint8_t { kLeftToRight, kRightToLeft };
constexpr auto names_of(Direction /*tag*/) {
  return names("left-to-right", "right-to-left");
}

enum class Fail : std::uint8_t { kSoft, kHard };
constexpr auto names_of(Fail /*tag*/) {
  return names("soft", "hard");
}

struct Conventions {
  Pruning pruning = Pruning::kAlphaBeta;
  Cut cut = Cut::kOnEqual;
  Direction direction = Direction::kLeftToRight;
  Fail fail = Fail::kSoft;
};

/// Makes a search keep to the conventions.
struct ConventionalGuide : PlainGuide {
  void order(const Walk& /*walk*/, Walk::MoveList& children) const {
    if (conventions.direction == Direction::kRightToLeft) std::ranges::reverse(children);
  }

  bool is_closed(Window window) const {
    return conventions.cut == Cut::kStrict ? window.alpha > window.beta
                                           : window.alpha >= window.beta;
  }

  Score returned(Score best, Window given) const {
    return conventions.fail == Fail::kHard ? std::clamp(best, given.alpha, given.beta) : best;
  }

  Conventions conventions;
};

/// Searches the whole tree, and returns the guide with what it has seen.
template <std::derived_from<ConventionalGuide> Guide>
Guide search_with(const Tree& tree, Guide guide) {
  const Pruning pruning = guide.conventions.pruning;
  Walk walk(tree);
  Budget unlimited;
  TreeSearch search(walk, walk.maximiser(), Walk::LeafValue{}, unlimited, std::move(guide));
  if (pruning == Pruning::kNone) {
    search.minimax(kDeepest);
  } else {
    search.alpha_beta(kDeepest);
  }
  return std::move(search.guide());
}

}  // namespace searchlight::game::tree
