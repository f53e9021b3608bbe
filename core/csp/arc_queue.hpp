#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace searchlight::csp {

/// First in, first out, and no arc twice.
class ArcQueue {
 public:
  explicit ArcQueue(std::size_t arcs)
      : ring_(std::bit_ceil(arcs + 1)), is_waiting_(arcs), wrap_(ring_.size() - 1) {}

  bool empty() const { return head_ == tail_; }
  std::size_t size() const { return tail_ - head_; }
  int operator[](std::size_t place) const { return ring_[(head_ + place) & wrap_]; }

  void push(int arc) {
    if (is_waiting_[arc] != 0) return;
    is_waiting_[arc] = 1;
    ring_[tail_++ & wrap_] = arc;
  }

  int pop() {
    const int arc = ring_[head_++ & wrap_];
    is_waiting_[arc] = 0;
    return arc;
  }

  void clear() {
    while (!empty()) {
      pop();
    }
  }

 private:
  std::vector<int> ring_;
  std::vector<std::uint8_t> is_waiting_;
  std::size_t wrap_;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

}  // namespace searchlight::csp
