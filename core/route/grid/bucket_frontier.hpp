#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "route/grid/cell_store.hpp"
#include "route/grid/heap_frontier.hpp"

namespace searchlight::grid {

/// The frontier for single steps, which raise f only a little. Entries wait unsorted in a ring of
/// buckets, each for a narrow range of f, and a bucket is sorted only when its turn comes. Cells
/// leave in exactly the order of a HeapFrontier.
class BucketFrontier {
 public:
  /// The store tells which entries have been beaten while they waited, and need no sorting.
  void reset(Ties ties, const CellStore& cells) {
    ranking_ = Ranking(ties);
    cells_ = &cells;
    sorted_.clear();
    latecomers_.clear();
    links_.clear();
    buckets_.fill(kEnd);
    free_ = kEnd;
    waiting_ = 0;
    open_bucket_ = kNoBucket;
  }

  void push(Cell cell, Cost g, Cost h) {
    const Entry entry = ranking_.entry_for(cell, g, h);
    const Cost bucket = entry.f >> kBucketBits;
    if (open_bucket_ == kNoBucket) open_bucket_ = bucket;
    if (bucket > open_bucket_) {
      add_to(buckets_[bucket % kBuckets], entry);
    } else if (sorted_.empty() || entry < sorted_.back()) {
      sorted_.push_back(entry);
    } else {
      latecomers_.push(entry);
    }
  }

  Cell pop() {
    refill();
    if (!latecomers_.empty() && (sorted_.empty() || latecomers_.top() < sorted_.back())) {
      return Ranking::cell_of(latecomers_.pop());
    }
    const Cell cell = Ranking::cell_of(sorted_.back());
    sorted_.pop_back();
    return cell;
  }

  /// Not const: the buckets may hold only beaten entries, which shows when they are opened.
  bool empty() {
    refill();
    return sorted_.empty() && latecomers_.empty();
  }

 private:
  // Buckets are linked lists in one pool, so that memory follows the size of the frontier.
  struct Link {
    Entry entry;
    int next;
  };

  static constexpr int kEnd = -1;
  static constexpr Cost kNoBucket = -1;
  static constexpr int kBucketBits = 14;
  static constexpr std::size_t kBuckets = 2048;
  static constexpr Cost kLargestRise =
      kDiagonalCost * kCostliest + 2 * kStraightCost * kLargestWeight;
  static_assert((kLargestRise >> kBucketBits) + 1 < kBuckets);

  void add_to(int& bucket, const Entry& entry) {
    if (free_ == kEnd) {
      free_ = static_cast<int>(links_.size());
      links_.push_back({{}, kEnd});
    }
    const int link = std::exchange(free_, links_[free_].next);
    links_[link] = {entry, std::exchange(bucket, link)};
    ++waiting_;
  }

  void refill() {
    while (sorted_.empty() && latecomers_.empty() && waiting_ > 0) {
      open_next_bucket();
    }
  }

  void open_next_bucket() {
    std::size_t slot = open_bucket_ % kBuckets;
    do {
      ++open_bucket_;
      slot = (slot + 1) % kBuckets;
    } while (buckets_[slot] == kEnd);

    for (int link = std::exchange(buckets_[slot], kEnd); link != kEnd; --waiting_) {
      const Entry& entry = links_[link].entry;
      if (!cells_->is_superseded(Ranking::cell_of(entry))) sorted_.push_back(entry);
      const int next = links_[link].next;
      links_[link].next = std::exchange(free_, link);
      link = next;
    }
    std::sort(sorted_.begin(), sorted_.end(), [](const Entry& a, const Entry& b) { return b < a; });
  }

  Ranking ranking_;
  const CellStore* cells_ = nullptr;
  // Between them, these two hold the open bucket, and any lower f that an overestimate brings.
  std::vector<Entry> sorted_;  ///< With the least last. A new entry is usually the least.
  EntryHeap latecomers_;       ///< The new entries that were not.
  Cost open_bucket_ = kNoBucket;
  std::array<int, kBuckets> buckets_{};
  std::vector<Link> links_;
  int free_ = kEnd;
  int waiting_ = 0;
};

}  // namespace searchlight::grid
