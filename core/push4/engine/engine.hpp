#pragma once

// The strong Push Four engine. Iterative deepening takes turns between two searches: alpha-beta
// (search.hpp) judges, and the search for forced wins (prover.hpp) alone says "wins in 7".

#include <functional>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "base/random.hpp"
#include "game/deepening.hpp"
#include "push4/game.hpp"

namespace searchlight::push4::engine {

constexpr int kDeepest = 40;

struct Options {
  int max_depth = kDeepest;
  /// A legal move to judge, in place of finding the best.
  std::optional<Move> only_move = std::nullopt;
  /// For the sake of varied games, a move this near to the best in value may be chosen instead.
  game::Score tolerance = 0;
};

/// A distance to the end is always exact. If the budget ran out after a forced result was found
/// and before its distance was, the value is ±100 and there is no distance.
struct Analysis : game::Choice<Game> {
  std::vector<Move> line;  ///< The play that is expected, beginning with the move.
};

/// Told the analysis so far each time a depth is completed.
using AnalysisCallback = std::function<void(const Analysis&)>;

/// Searches until the budget or `max_depth` is reached or the result is proved. Depth 2 is always
/// completed. `random` decides among equally good moves.
Analysis analyse(const Game& game, const Options& options, Budget& budget, Random& random,
                 const AnalysisCallback& on_depth = {});

}  // namespace searchlight::push4::engine
