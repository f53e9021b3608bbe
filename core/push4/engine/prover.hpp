#pragma once

#include <array>
#include <cstdint>

#include "base/budget.hpp"
#include "push4/engine/move_order.hpp"
#include "push4/engine/table.hpp"
#include "push4/engine/tree.hpp"

namespace searchlight::push4::engine {

/// The search for forced wins. It asks only yes or no, so one winning move or one escape settles a
/// position, and it sees further than alpha-beta in the same time. It skips no move, so "no" is a
/// proof too, and the least number of plies with a "yes" is the exact distance.
///
/// A fastest win never passes through a position twice. So only the repetitions that the game has
/// already prepared can spoil one, and the table's answers hold by whatever path they are reached.
///
/// `ply` counts from the tree's root. Once the budget is exhausted the answers mean nothing.
class Prover {
 public:
  Prover(const Tree& tree, Budget& budget) : tree_(tree), budget_(budget) {
    killers_.fill(kNoMove);
  }

  /// One of the `candidates` with which the side to move wins within `plies`, or kNoMove.
  MoveIndex find_win(const Position& position, int ply, int plies, MoveSet candidates = kAnyMove,
                     MoveIndex hint = kNoMove);

  /// One of the `candidates` with which it does not lose within `plies`, or kNoMove.
  MoveIndex find_escape(const Position& position, int ply, int plies, MoveSet candidates = kAnyMove,
                        MoveIndex hint = kNoMove);

 private:
  /// What is known of the plies that the attacker needs from a position.
  struct Facts {
    std::uint8_t too_few = 0;
    std::uint8_t enough = UINT8_MAX;
    std::uint8_t depth = 0;       ///< The plies of the latest question.
    std::uint8_t move = kNoMove;  ///< The latest win or escape.
  };
  enum class Role : std::uint8_t { kAttacker, kDefender };

  template <Role ToMove>
  bool attacker_wins(const Position& position, int ply, int plies);

  const Tree& tree_;
  Budget& budget_;
  Table<Facts> table_;
  std::array<MoveIndex, 2 * kMostPlies> killers_;
};

}  // namespace searchlight::push4::engine
