#include "push4/engine/prover.hpp"

#include <bit>

namespace searchlight::push4::engine {
namespace {

/// A shorter question is answered sooner than it is looked up.
constexpr int kLeastPliesToRemember = 3;

/// To rank the last moves of a line would cost more than to try them.
constexpr Ranking ranking_for(int plies) {
  return plies >= 4 ? Ranking::kByValue : Ranking::kNone;
}

}  // namespace

MoveIndex Prover::find_win(const Position& position, int ply, int plies, MoveSet candidates,
                           MoveIndex hint) {
  const SortedMoves moves = tree_.moves(position);
  if ((moves.winning & candidates) != 0) return std::countr_zero(moves.winning & candidates);
  if (plies == 1) return kNoMove;

  MoveOrder order(position, moves.continuing & candidates, ranking_for(plies), hint, killers_[ply]);
  for (MoveIndex move = order.next(); move != kNoMove; move = order.next()) {
    if (attacker_wins<Role::kDefender>(after(position, move), ply + 1, plies - 1)) {
      return killers_[ply] = move;
    }
  }
  return kNoMove;
}

MoveIndex Prover::find_escape(const Position& position, int ply, int plies, MoveSet candidates,
                              MoveIndex hint) {
  const SortedMoves moves = tree_.moves(position);
  const MoveSet safe = moves.winning | moves.drawing | (plies == 1 ? moves.continuing : 0);
  if ((safe & candidates) != 0) return std::countr_zero(safe & candidates);

  MoveOrder order(position, moves.continuing & candidates, ranking_for(plies), hint, killers_[ply]);
  for (MoveIndex move = order.next(); move != kNoMove; move = order.next()) {
    if (!attacker_wins<Role::kAttacker>(after(position, move), ply + 1, plies - 1)) {
      return killers_[ply] = move;
    }
  }
  return kNoMove;
}

template <Prover::Role ToMove>
bool Prover::attacker_wins(const Position& position, int ply, int plies) {
  constexpr bool kAttacking = ToMove == Role::kAttacker;
  if (!budget_.spend() || tree_.is_third_occurrence(position, ply)) return false;
  const auto find_move = [&](MoveIndex hint) {
    return kAttacking ? find_win(position, ply, plies, kAnyMove, hint)
                      : find_escape(position, ply, plies, kAnyMove, hint);
  };
  if (plies < kLeastPliesToRemember) return (find_move(kNoMove) != kNoMove) == kAttacking;

  // Who attacks is part of the question, and so is whose turn it is, for the sake of repetition.
  const Key key = key_of(position) ^ (kAttacking ? 2 : 0) ^ (ply % 2);
  Facts facts = table_.find(key);
  if (plies <= facts.too_few) return false;
  if (plies >= facts.enough) return true;

  const MoveIndex move = find_move(facts.move);
  const bool wins = (move != kNoMove) == kAttacking;
  facts.depth = static_cast<std::uint8_t>(plies);
  (wins ? facts.enough : facts.too_few) = facts.depth;
  if (move != kNoMove) facts.move = static_cast<std::uint8_t>(move);
  table_.store(key, facts);
  return wins;
}

}  // namespace searchlight::push4::engine
