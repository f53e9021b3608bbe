#include "push4/engine/search.hpp"

#include <algorithm>

namespace searchlight::push4::engine {
namespace {

constexpr Value kDrawn = 0;
/// A killer is a cheap guess. Above this depth the better guess of ranking the moves pays.
constexpr int kDeepestForKillers = 2;

/// Values count a forced result's plies from the root. The table counts them from the position
/// itself, which may be met again at another distance.
constexpr Value brought_nearer(Value value, int plies) {
  if (!is_forced(value)) return value;
  return value > 0 ? value + plies : value - plies;
}

/// Two plies from the leaves, to rank the moves costs about as much as to search them, and is
/// wasted if none of them will raise alpha.
Ranking ranking_for(const Position& position, int depth, Value alpha) {
  return depth > 2 || evaluate(position) > alpha ? Ranking::kByValue : Ranking::kNone;
}

/// The same pieces with the colours swapped have another past, so the key tells them apart.
constexpr Key key_at(const Position& position, int ply) {
  return key_of(position) ^ (ply % 2);
}

}  // namespace

Search::Search(const Tree& tree, const Position& root, Budget& budget)
    : tree_(tree), budget_(budget), path_{root} {
  killers_.fill(kNoMove);
}

Value Search::value_of(MoveIndex move, int depth, Value to_beat) {
  const SortedMoves moves = tree_.moves(path_[0]);
  if ((moves.winning & only(move)) != 0) return won_at(1);
  if ((moves.drawing & only(move)) != 0) return kDrawn;
  if ((moves.continuing & only(move)) == 0) return -won_at(1);
  const Position next = after(path_[0], move);
  if (to_beat == -kUnbounded) return -negamax(next, 1, depth - 1, -kUnbounded, kUnbounded);
  return scout(next, 1, depth - 1, to_beat, kUnbounded);
}

std::vector<Move> Search::line_after(MoveIndex move, int depth) const {
  std::vector<Move> line;
  Position position = path_[0];
  for (int ply = 1; ply <= depth && move != kNoMove; ++ply) {
    line.push_back(move_at(move));
    position = after(position, move);
    move = table_.find(key_at(position, ply)).move;
  }
  return line;
}

Value Search::negamax(const Position& position, int ply, int depth, Value alpha, Value beta) {
  if (depth == 0) return leaf_value(position, ply, beta);
  if (!budget_.spend() || is_repetition(position, ply)) return kDrawn;
  path_[ply] = position;
  if (depth == 1) return last_ply(position, ply, alpha, beta);

  const SortedMoves moves = tree_.moves(position);
  if (moves.winning != 0) return won_at(ply + 1);

  const Key key = key_at(position, ply);
  const Facts known = table_.find(key);
  if (known.depth >= depth) {
    const Value value = brought_nearer(known.value, -ply);
    if (known.bound != Bound::kUpper && value >= beta) return value;
    if (known.bound != Bound::kLower && value <= alpha) return value;
  }

  const Best best = best_of(moves, known.move, ply, depth, alpha, beta);
  Bound bound = best.value >= beta ? Bound::kLower : Bound::kExact;
  if (best.value <= alpha) bound = Bound::kUpper;
  table_.store(key, {.value = static_cast<std::int16_t>(brought_nearer(best.value, ply)),
                     .depth = static_cast<std::uint8_t>(depth),
                     .bound = bound,
                     .move = static_cast<std::uint8_t>(best.move)});
  return best.value;
}

/// By far the commonest interior node, and so it does without the table, whose cache miss would
/// cost more than the search that it might save.
Value Search::last_ply(const Position& position, int ply, Value alpha, Value beta) {
  const SortedMoves moves = tree_.moves(position);
  if (moves.winning != 0) return won_at(ply + 1);
  Value best = moves.drawing != 0 ? kDrawn : -won_at(ply + 1);
  MoveOrder order(position, moves.continuing, Ranking::kNone, kNoMove, killers_[ply]);
  for (MoveIndex move = order.next(); move != kNoMove && best < beta; move = order.next()) {
    best = std::max(best, -leaf_value(after(position, move), ply + 1, -std::max(alpha, best)));
    if (best >= beta) killers_[ply] = move;
  }
  return best;
}

/// A win on the next move shows on the bitboards, so a leaf sees one ply further almost for free.
/// Most leaves reach beta without the dearer parts of their value, which could only raise it.
Value Search::leaf_value(const Position& position, int ply, Value beta) {
  if (!budget_.spend() || is_repetition(position, ply)) return kDrawn;
  if (const Value at_least = underestimate(position); at_least >= beta) return at_least;
  const Value value = evaluate(position);
  return value < beta && tree_.moves(position).winning != 0 ? won_at(ply + 1) : value;
}

Search::Best Search::best_of(const SortedMoves& moves, MoveIndex remembered, int ply, int depth,
                             Value alpha, Value beta) {
  const Position& position = path_[ply];
  Best best{moves.drawing != 0 ? kDrawn : -won_at(ply + 1), remembered};
  if (moves.drawing != 0) best.move = std::countr_zero(moves.drawing);

  const MoveIndex killer = depth <= kDeepestForKillers ? killers_[ply] : kNoMove;
  MoveOrder order(position, moves.continuing, ranking_for(position, depth, alpha), remembered,
                  killer);
  for (bool is_first = true; best.value < beta; is_first = false) {
    const MoveIndex move = order.next();
    if (move == kNoMove) break;
    alpha = std::max(alpha, best.value);
    const Position next = after(position, move);
    const Value value = is_first ? -negamax(next, ply + 1, depth - 1, -beta, -alpha)
                                 : scout(next, ply + 1, depth - 1, alpha, beta);
    if (value > alpha) best.move = move;
    if (value >= beta) killers_[ply] = move;
    best.value = std::max(best.value, value);
  }
  return best;
}

/// The value of a move that leads to `position`, for the side that makes it. A move after the first
/// is seldom the best, and an empty window is the cheapest way to show that it is not.
Value Search::scout(const Position& position, int ply, int depth, Value alpha, Value beta) {
  const Value bound = -negamax(position, ply, depth, -alpha - 1, -alpha);
  if (bound <= alpha || bound >= beta || depth == 0) return bound;
  return -negamax(position, ply, depth, -beta, -alpha);
}

/// A line that comes back to its own past is a draw: whoever wanted that can have it once more.
bool Search::is_repetition(const Position& position, int ply) const {
  if (!tree_.rules().repetition_draws) return false;
  const int count = position.piece_count();
  for (int back = ply - 4; back >= 0 && path_[back].piece_count() == count; back -= 2) {
    if (path_[back] == position) return true;
  }
  return tree_.is_third_occurrence(position, ply);
}

}  // namespace searchlight::push4::engine
