#pragma once

#include <cstdint>
#include <vector>

#include "base/budget.hpp"
#include "base/random.hpp"

// Two specialists, for sizes at which the general solver is too slow or its model too large.

namespace searchlight::csp {

constexpr int kMostCountedQueens = 27;
constexpr int kMostPlacedQueens = 5'000'000;

/// Counts the placements of n queens with bit masks and all eight symmetries of the board.
class QueenCounter {
 public:
  explicit QueenCounter(int n) : n_(n), allowed_(n + 1), placed_(n) {}

  /// False if the budget ended first.
  bool run(Budget& budget);
  /// So far; it may be read while run() reports progress.
  std::uint64_t count() const { return thirds_ / 3; }

 private:
  using Row = std::uint32_t;

  void count_with_corner_queen();
  void count_with_margin(int margin);
  void place(int row, Row free, Row columns, Row left, Row right);
  void record();

  int n_;
  /// For each row, the columns that symmetry leaves open.
  std::vector<Row> allowed_;
  std::vector<Row> placed_;
  int margin_ = 0;
  Row sides_ = 0;
  Budget* budget_ = nullptr;
  std::uint64_t thirds_ = 0;
};

struct Placement {
  /// Each row's column, from 0; empty if the budget ended first.
  std::vector<int> columns;
  /// The pairs that attack each other: after the greedy start, and after each swap.
  std::vector<int> conflicts;
};

/// Local search in linear time, after Sosič and Gu: a greedy random permutation, then swaps of an
/// attacked queen's column that lower the conflicts.
Placement place_queens(int n, Random random, Budget& budget);

}  // namespace searchlight::csp
