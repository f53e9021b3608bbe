#include <algorithm>

#include "csp/problems/queens.hpp"

// Each edge of the board holds one queen, whose distance from a corner can be read in two
// directions: eight readings, which the symmetries permute. Only boards whose top-left reading is
// the least, the margin, are searched. One with k readings that equal it stands for 8 / k boards.

namespace searchlight::csp {
namespace {

/// Below this many rows, a subtree is too short to ask the budget about.
constexpr int kRowsInAStep = 9;
constexpr int kThirdsInAnOrbit = 24;

}  // namespace

bool QueenCounter::run(Budget& budget) {
  budget_ = &budget;
  if (n_ == 1) {
    thirds_ = 3;
    return true;
  }
  sides_ = Row{1} | Row{1} << (n_ - 1);
  count_with_corner_queen();
  for (int margin = 1; margin < n_ - 1 - margin; ++margin) {
    count_with_margin(margin);
  }
  return !budget.exhausted();
}

/// The reflection that keeps the corner swaps row 1's column with column 1's row, and they differ.
/// So the first is taken to be the less, and each board stands for eight.
void QueenCounter::count_with_corner_queen() {
  margin_ = 0;
  const Row all = (Row{1} << n_) - 1;
  for (int column = 2; column < n_; ++column) {
    for (int row = 0; row < n_; ++row) {
      allowed_[row] = row <= column ? all & ~Row{2} : all;
    }
    allowed_[1] = Row{1} << column;
    place(0, 1, 0, 0, 0);
  }
}

void QueenCounter::count_with_margin(int margin) {
  margin_ = margin;
  const Row all = (Row{1} << n_) - 1;
  for (int row = 0; row < n_; ++row) {
    allowed_[row] = row < margin || row > n_ - 1 - margin ? all & ~sides_ : all;
  }
  allowed_[n_ - 1] = all >> (2 * margin) << margin;
  place(0, Row{1} << margin, 0, 0, 0);
}

void QueenCounter::place(int row, Row free, Row columns, Row left, Row right) {
  const int rows_left = n_ - row;
  if (rows_left >= kRowsInAStep && !budget_->spend()) return;
  if (rows_left == 1) {
    placed_[row] = free;
    return record();
  }
  // This is the last row in which a side column can still be filled.
  if (rows_left == margin_ + 1 && (sides_ & ~columns) != 0) {
    free &= (sides_ & columns) != 0 ? sides_ : 0;
  }
  const Row allowed = allowed_[row + 1];
  while (free != 0) {
    const Row queen = free & (0 - free);
    free ^= queen;
    const Row next_left = (left | queen) << 1;
    const Row next_right = (right | queen) >> 1;
    // Most queens leave the next row no square, and testing that here saves the call.
    const Row next_free = allowed & ~(columns | queen | next_left | next_right);
    if (next_free == 0) continue;
    placed_[row] = queen;
    place(row + 1, next_free, columns | queen, next_left, next_right);
  }
}

void QueenCounter::record() {
  int readings = 1;
  if (margin_ > 0) {
    const int far = n_ - 1 - margin_;
    readings += (placed_[margin_] & sides_) != 0 ? 1 : 0;
    readings += (placed_[far] & sides_) != 0 ? 1 : 0;
    readings += placed_[n_ - 1] == Row{1} << far ? 1 : 0;
  }
  thirds_ += kThirdsInAnOrbit / readings;
}

}  // namespace searchlight::csp
