#include <numeric>

#include "csp/problems/queens.hpp"

namespace searchlight::csp {
namespace {

/// Random columns tried for a row before it is left in conflict.
constexpr int kGreedyTries = 64;
/// Failed swaps in a row, for each queen, after which the search starts afresh.
constexpr int kPatience = 8;

/// One queen in each row and each column, so that only diagonals can conflict.
class Permutation {
 public:
  Permutation(int n, Random& random)
      : n_(n), random_(random), columns_(n), rising_(2 * n), falling_(2 * n) {
    std::iota(columns_.begin(), columns_.end(), 0);
  }

  bool start_greedily(Budget& budget) {
    for (int row = 0; row < n_; ++row) {
      if (!budget.spend()) return false;
      for (int tries = 0; tries < kGreedyTries; ++tries) {
        std::swap(columns_[row], columns_[random_.between(row, n_ - 1)]);
        if (on_diagonals(row) == 0) break;
      }
      if (on_diagonals(row) > 0) suspects_.push_back(row);
      put(row);
    }
    return true;
  }

  /// Of any two queens that attack each other, one is among the suspects.
  bool repair(Budget& budget, std::vector<int>& history) {
    history = {conflicts_};
    for (int failures = 0; conflicts_ > 0;) {
      if (failures > kPatience * n_ || !budget.spend()) return false;
      int& suspect = suspects_[random_.below(static_cast<int>(suspects_.size()))];
      if (!is_attacked(suspect)) {
        suspect = suspects_.back();
        suspects_.pop_back();
      } else if (const int other = random_.below(n_); swap_if_better(suspect, other)) {
        suspects_.push_back(other);
        history.push_back(conflicts_);
        failures = 0;
      } else {
        ++failures;
      }
    }
    return true;
  }

  std::vector<int> take_columns() { return std::move(columns_); }

 private:
  std::uint16_t& rising(int row) { return rising_[row + columns_[row]]; }
  std::uint16_t& falling(int row) { return falling_[row - columns_[row] + n_]; }
  int on_diagonals(int row) { return rising(row) + falling(row); }
  /// A queen on the board counts itself twice.
  bool is_attacked(int row) { return on_diagonals(row) > 2; }

  void put(int row) { conflicts_ += rising(row)++ + falling(row)++; }
  void lift(int row) { conflicts_ -= --rising(row) + --falling(row); }

  void swap_columns(int a, int b) {
    lift(a);
    lift(b);
    std::swap(columns_[a], columns_[b]);
    put(a);
    put(b);
  }

  bool swap_if_better(int a, int b) {
    if (a == b) return false;
    const int before = conflicts_;
    swap_columns(a, b);
    if (conflicts_ < before) return true;
    swap_columns(a, b);
    return false;
  }

  int n_;
  Random& random_;
  std::vector<int> columns_;
  std::vector<std::uint16_t> rising_;
  std::vector<std::uint16_t> falling_;
  std::vector<int> suspects_;
  int conflicts_ = 0;
};

}  // namespace

Placement place_queens(int n, Random random, Budget& budget) {
  Placement placement;
  while (!budget.exhausted()) {
    Permutation board(n, random);
    if (board.start_greedily(budget) && board.repair(budget, placement.conflicts)) {
      placement.columns = board.take_columns();
      break;
    }
  }
  return placement;
}

}  // namespace searchlight::csp
