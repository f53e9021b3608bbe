#pragma once

#include <algorithm>
#include <array>

namespace searchlight::tour::chained {

/// The path that a chain of moves would leave, as pieces of the tour, which itself stays as it is.
/// Most chains lead nowhere, and this way they need no undoing.
///
/// A node's offset counts along the tour from where the chain began; its rank counts along this
/// path from the loose end.
class TrialPath {
 public:
  static constexpr int kMostPieces = 32;

  struct Spot {
    int rank;
    /// 1 if offsets rise with ranks here, else -1.
    int direction;
    /// Whether the edges to the ranks before and after are still the tour's own.
    bool old_edge_before;
    bool old_edge_after;

    // A side is -1 toward the loose end, and 1 away from it.
    bool has_old_edge(int side) const { return side > 0 ? old_edge_after : old_edge_before; }
    /// The higher rank of the edge on that side.
    int cut(int side) const { return side > 0 ? rank + 1 : rank; }
  };

  void start(int nodes) {
    pieces_[0] = {0, nodes - 1, 0, 1};
    count_ = 1;
  }

  void copy(const TrialPath& other) {
    count_ = other.count_;
    std::copy_n(other.pieces_.begin(), count_, pieces_.begin());
  }

  Spot locate(int offset) const {
    const Piece* piece = pieces_.data();
    while (static_cast<unsigned>(offset - piece->low) > static_cast<unsigned>(piece->span)) {
      ++piece;
    }
    const int inside =
        piece->direction > 0 ? offset - piece->low : piece->low + piece->span - offset;
    return {piece->rank + inside, piece->direction, inside > 0, inside < piece->span};
  }

  /// Reverses the ranks from `begin` up to `end`.
  void reverse(int begin, int end) {
    cut_before(begin);
    cut_before(end);
    for (int index = 0; index < count_; ++index) {
      Piece& piece = pieces_[index];
      if (piece.rank < begin || piece.rank >= end) continue;
      piece.rank = begin + end - 1 - (piece.rank + piece.span);
      piece.direction = -piece.direction;
    }
  }

 private:
  /// The offsets from `low` to `low + span`, whose lowest rank is `rank`.
  struct Piece {
    int low;
    int span;
    int rank;
    int direction;
  };

  void cut_before(int rank) {
    for (int index = 0; index < count_; ++index) {
      Piece& head = pieces_[index];
      const int kept = rank - head.rank;
      if (kept <= 0 || kept > head.span) continue;
      Piece& tail = pieces_[count_++];
      tail = {head.low, head.span - kept, rank, head.direction};
      head.span = kept - 1;
      if (head.direction > 0) tail.low += kept;
      if (head.direction < 0) head.low += tail.span + 1;
      return;
    }
  }

  std::array<Piece, kMostPieces> pieces_{};
  int count_ = 0;
};

}  // namespace searchlight::tour::chained
