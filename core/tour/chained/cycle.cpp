#include "tour/chained/cycle.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace searchlight::tour::chained {

void Cycle::assign(const Order& order) {
  nodes_ = order;
  places_.resize(order.size());
  blocks_.clear();
  list_.clear();
  const int root = static_cast<int>(std::sqrt(size()));
  const int block_size = 4 * root;
  most_blocks_ = root + 8;
  for (int low = 0; low < size(); low += block_size) {
    const int index = static_cast<int>(blocks_.size());
    blocks_.push_back({low, std::min(low + block_size, size()) - 1, 0, 1, index});
    list_.push_back(index);
    for (int slot = low; slot <= blocks_.back().high; ++slot) {
      places_[nodes_[slot]] = {slot, index};
    }
  }
}

Order Cycle::order() const {
  Order order(nodes_.size());
  for (const Block& block : blocks_) {
    for (int slot = block.low; slot <= block.high; ++slot) {
      order[block.origin + block.stride * slot] = nodes_[slot];
    }
  }
  return order;
}

void Cycle::apply(Exchange exchange) {
  auto [a, b, c, d] = exchange;
  if (b == c || a == d) return;
  if (beside(a, 1) != b) {
    std::swap(a, d);
    std::swap(b, c);
  }
  // Reversing b to c gives the same tour as reversing d to a. One of them stays clear of the seam.
  const bool crosses_seam = position(b) > position(c);
  const City first = crosses_seam ? d : b;
  const City last = crosses_seam ? a : c;
  if (places_[first].block == places_[last].block) return reverse_within_block(first, last);
  cut_before(first);
  cut_before(crosses_seam ? b : d);
  reverse_blocks(first, last);
  if (blocks_.size() > most_blocks_) assign(order());
}

void Cycle::reverse_within_block(City first, City last) {
  int low = std::min(places_[first].slot, places_[last].slot);
  int high = std::max(places_[first].slot, places_[last].slot);
  for (; low < high; ++low, --high) {
    std::swap(nodes_[low], nodes_[high]);
    places_[nodes_[low]].slot = low;
    places_[nodes_[high]].slot = high;
  }
}

void Cycle::reverse_blocks(City first, City last) {
  const int mirror = position(first) + position(last);
  const int low = blocks_[places_[first].block].rank;
  const int high = blocks_[places_[last].block].rank;
  std::reverse(list_.begin() + low, list_.begin() + high + 1);
  for (int rank = low; rank <= high; ++rank) {
    Block& block = blocks_[list_[rank]];
    block.origin = mirror - block.origin;
    block.stride = -block.stride;
    block.rank = rank;
  }
}

void Cycle::cut_before(City node) {
  const auto [slot, index] = places_[node];
  Block& old = blocks_[index];
  if (old.first_position() == position(node)) return;

  // The smaller part becomes the new block, since each of its nodes must be told.
  const int upper_start = old.stride > 0 ? slot : slot + 1;
  const bool takes_lower = upper_start - old.low <= old.high - upper_start;
  Block part = old;
  (takes_lower ? part : old).high = upper_start - 1;
  (takes_lower ? old : part).low = upper_start;
  const int part_index = static_cast<int>(blocks_.size());
  for (int moved = part.low; moved <= part.high; ++moved) {
    places_[nodes_[moved]].block = part_index;
  }
  const int rank = old.rank + (part.first_position() < old.first_position() ? 0 : 1);
  blocks_.push_back(part);
  list_.insert(list_.begin() + rank, part_index);
  for (int later = rank; later < std::ssize(list_); ++later) {
    blocks_[list_[later]].rank = later;
  }
}

}  // namespace searchlight::tour::chained
