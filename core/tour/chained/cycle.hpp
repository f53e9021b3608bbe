#pragma once

#include <vector>

#include "tour/instance.hpp"

namespace searchlight::tour::chained {

/// A 2-opt move: the edges a-b and c-d, which point the same way round, become a-c and b-d.
struct Exchange {
  City a;
  City b;
  City c;
  City d;

  Exchange undoing() const { return {a, c, b, d}; }
};

/// A tour that reverses a stretch in about √n steps, and still answers each question in one.
///
/// The nodes lie in a fixed array, cut into blocks. The tour is a list of the blocks, each read
/// forward or backward, so a reversal cuts at most two blocks and turns part of the list round.
/// When the cuts have made too many blocks, the array is written afresh.
class Cycle {
 public:
  explicit Cycle(const Order& order) { assign(order); }

  void assign(const Order& order);
  Order order() const;
  int size() const { return static_cast<int>(nodes_.size()); }

  /// From 0 to n - 1. The tour goes on from the last position to the first.
  int position(City node) const {
    const auto [slot, block] = places_[node];
    return blocks_[block].origin + blocks_[block].stride * slot;
  }

  /// The next node if `direction` is 1, and the previous if it is -1.
  City beside(City node, int direction) const {
    const auto [slot, index] = places_[node];
    const Block& block = blocks_[index];
    const int target = slot + direction * block.stride;
    if (target >= block.low && target <= block.high) [[likely]] {
      return nodes_[target];
    }
    const Block& next = blocks_[list_[wrapped(block.rank + direction)]];
    return nodes_[next.stride == direction ? next.low : next.high];
  }

  void apply(Exchange exchange);

 private:
  struct Place {
    int slot;
    int block;
  };

  /// The slots from `low` to `high`, which stand at positions origin + stride × slot.
  struct Block {
    int low;
    int high;
    int origin;
    int stride;
    int rank;

    int first_position() const { return origin + stride * (stride > 0 ? low : high); }
  };

  int wrapped(int rank) const {
    const int count = static_cast<int>(list_.size());
    return rank < 0 ? rank + count : rank >= count ? rank - count : rank;
  }

  void reverse_within_block(City first, City last);
  void reverse_blocks(City first, City last);
  /// Makes the node the first of its block.
  void cut_before(City node);

  Order nodes_;
  std::vector<Place> places_;
  std::vector<Block> blocks_;
  /// The blocks in the order of the tour.
  std::vector<int> list_;
  std::size_t most_blocks_ = 0;
};

}  // namespace searchlight::tour::chained
