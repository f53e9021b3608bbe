#include "push4/engine/engine.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/errors.hpp"
#include "push4/engine/prover.hpp"
#include "push4/engine/search.hpp"

namespace searchlight::push4::engine {
namespace {

/// Takes a few hundred positions, and is enough never to miss a win or a threat on the board.
constexpr int kDepthWithoutBudget = 2;
/// How many plies further than alpha-beta the prover can see in about the same time.
constexpr int kProversLead = 3;

struct RootMove {
  MoveIndex move;
  Value liking;  ///< A random bonus within the tolerance.
};

/// The moves to consider, in random order, and only one of those that are mirror images.
std::vector<RootMove> root_moves(const Game& game, const Tree& tree, const Options& options,
                                 Random& random) {
  if (options.only_move) return {{index_of(*options.only_move), 0}};
  Game::MoveList legal = game.moves();
  random.shuffle(legal);
  const auto tolerance = static_cast<Value>(std::lround(options.tolerance / game::to_score(1)));
  std::vector<RootMove> moves;
  std::vector<Position> reached;
  for (const Move move : legal) {
    const Position next = tree.canonical(game.position().after(move));
    if (std::ranges::find(reached, next) != reached.end()) continue;
    reached.push_back(next);
    moves.push_back({index_of(move), random.between(0, tolerance)});
  }
  return moves;
}

/// The table knows nothing of the path, so a line read from it may run past a third occurrence.
std::vector<Move> up_to_the_end(Game game, std::vector<Move> line) {
  std::size_t length = 0;
  for (; length < line.size() && !game::is_over(game); ++length) {
    game.play(line[length]);
  }
  line.resize(length);
  return line;
}

class Analyst {
 public:
  Analyst(const Game& game, const Tree& tree, std::vector<RootMove>& moves, Budget& budget)
      : game_(game),
        moves_(moves),
        budget_(budget),
        search_(tree, game.position(), budget),
        prover_(tree, budget) {
    for (const RootMove& root_move : moves) {
      candidates_ |= only(root_move.move);
    }
  }

  /// One iteration. Returns whether a deeper one could tell more.
  bool deepen(int depth, Analysis& analysis) {
    const Value value = bring_best_first(depth);
    const MoveIndex best = moves_.front().move;
    if (budget_.exhausted()) {
      if (move_at(best) != analysis.move) take_line(search_.line_after(best, depth), analysis);
      return false;
    }
    analysis.depth = depth;
    analysis.value = std::clamp(game::to_score(value), -game::kWin, game::kWin);
    take_line(search_.line_after(best, depth), analysis);

    if (is_forced(value)) prove(value > 0, kWon - std::abs(value), analysis);
    return !is_forced(value);
  }

  /// Looks for a forced win beyond the depth just completed, whenever that ends on an own move.
  bool finds_deeper_win(Analysis& analysis) {
    const int plies = analysis.depth + kProversLead;
    return plies % 2 == 1 && prove(true, plies, analysis);
  }

 private:
  /// Moves the best move to the front and returns its value. If the budget runs out, the front is
  /// the best of those that were searched in full.
  Value bring_best_first(int depth) {
    Value best = -kUnbounded;
    for (auto next = moves_.begin(); next != moves_.end(); ++next) {
      const bool is_matter_of_taste = !is_forced(best);
      const Value to_beat = best + (is_matter_of_taste ? moves_.front().liking - next->liking : 0);
      const Value value = search_.value_of(next->move, depth, to_beat);
      if (budget_.exhausted()) break;
      if (value <= to_beat) continue;
      best = value;
      std::rotate(moves_.begin(), next, next + 1);
    }
    return best;
  }

  /// Looks for a forced win or loss within `plies`, and puts its distance and line in the analysis.
  bool prove(bool win, int plies, Analysis& analysis) {
    if (!is_forced_within(win, plies)) return false;
    analysis.value = win ? game::kWin : -game::kWin;
    // Two at a time while that works: a game nearly always ends on the winner's move.
    for (const int step : {2, 1}) {
      while (plies > step && is_forced_within(win, plies - step)) {
        plies -= step;
      }
    }
    if (!budget_.exhausted()) (win ? analysis.win_in : analysis.loss_in) = plies;
    // The budget may end before the line is found, and the move must not be lost with it.
    if (win) take_line({move_at(winning_move_)}, analysis);
    take_line(forced_line(win, plies), analysis);
    return true;
  }

  bool is_forced_within(bool win, int plies) {
    const Position& root = game_.position();
    const MoveIndex hint = moves_.front().move;
    const MoveIndex move = win ? prover_.find_win(root, 0, plies, candidates_, hint)
                               : prover_.find_escape(root, 0, plies, candidates_, hint);
    if (budget_.exhausted() || (move != kNoMove) != win) return false;
    winning_move_ = move;
    return true;
  }

  /// The fastest win against the longest defence, as far as the budget allows.
  std::vector<Move> forced_line(bool win, int plies) {
    std::vector<Move> line;
    Position position = game_.position();
    for (int ply = 0; ply < plies; ++ply, win = !win) {
      const MoveSet candidates = ply == 0 ? candidates_ : legal_moves(position.barred_letter);
      const int left = plies - ply;
      MoveIndex move = std::countr_zero(candidates);  // When every move loses at once.
      if (win) move = prover_.find_win(position, ply, left, candidates);
      if (!win && left > 1) move = prover_.find_escape(position, ply, left - 1, candidates);
      if (budget_.exhausted() || move == kNoMove) break;
      line.push_back(move_at(move));
      position = after(position, move);
    }
    return line;
  }

  void take_line(const std::vector<Move>& line, Analysis& analysis) const {
    if (line.empty()) return;
    analysis.move = line.front();
    analysis.line = up_to_the_end(game_, line);
  }

  const Game& game_;
  std::vector<RootMove>& moves_;
  Budget& budget_;
  Search search_;
  Prover prover_;
  MoveSet candidates_ = 0;
  MoveIndex winning_move_ = kNoMove;  ///< Of the fastest win proved so far.
};

}  // namespace

Analysis analyse(const Game& game, const Options& options, Budget& budget, Random& random,
                 const AnalysisCallback& on_depth) {
  if (game::is_over(game)) throw InputError("The game is over, so there is no move to choose.");
  const Tree tree(game);
  std::vector<RootMove> moves = root_moves(game, tree, options, random);
  Analysis analysis{};

  Budget unlimited;
  int depth = std::min(kDepthWithoutBudget, options.max_depth);
  bool is_open = Analyst(game, tree, moves, unlimited).deepen(depth, analysis);

  Analyst analyst(game, tree, moves, budget);
  while (is_open && depth < std::min(options.max_depth, kDeepest)) {
    if (on_depth) on_depth(analysis);
    is_open = !analyst.finds_deeper_win(analysis) && analyst.deepen(++depth, analysis);
  }
  return analysis;
}

}  // namespace searchlight::push4::engine
