#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "connect4/solver/position.hpp"
#include "connect4/solver/score.hpp"

namespace searchlight::connect4 {

/// Remembers bounds on the scores of positions. It may forget, but is never wrong: an entry holds
/// the whole key. An entry is also a single word, so threads may share a table without a lock.
class Table {
 public:
  /// Takes at most this much memory, and at least one bucket.
  explicit Table(std::size_t bytes);

  void clear();

  /// Starts to fetch the key's bucket from memory.
  void prefetch(Key key) const { __builtin_prefetch(&buckets_[index_of(key)]); }

  /// The widest bounds if the key is absent. It does not branch on what it loads, so several
  /// calls in a row wait for memory together. That matters in WebAssembly, which cannot prefetch.
  Bounds find(Key key) const {
    const Bucket& bucket = buckets_[index_of(key)];
    const Entry costliest = bucket.costliest.load(std::memory_order_relaxed);
    const Entry newest = bucket.newest.load(std::memory_order_relaxed);
    const Entry fallback = key_of(newest) == key ? newest : kEmpty;
    return bounds_of(key_of(costliest) == key ? costliest : fallback);
  }

  /// `nodes` is the size of the search that the entry would save.
  void store(Key key, Bounds bounds, std::uint64_t nodes) {
    Bucket& bucket = buckets_[index_of(key)];
    const Entry holder = bucket.costliest.load(std::memory_order_relaxed);
    const Entry work = work_for(nodes);
    if (key_of(holder) == key) {
      const Entry entry = pack(key, bounds, std::max(work, work_of(holder)));
      bucket.costliest.store(entry, std::memory_order_relaxed);
    } else if (work >= work_of(holder)) {
      bucket.newest.store(holder, std::memory_order_relaxed);
      bucket.costliest.store(pack(key, bounds, work), std::memory_order_relaxed);
    } else {
      bucket.newest.store(pack(key, bounds, work), std::memory_order_relaxed);
    }
  }

 private:
  /// From the top: key, work, lower bound, upper bound. A bound is kept as its distance from the
  /// widest, so that an entry of zeros says nothing.
  using Entry = std::uint64_t;
  static constexpr Entry kEmpty = 0;
  static constexpr int kBoundBits = std::bit_width(unsigned{2 * kMaxScore});
  static constexpr int kWorkShift = 2 * kBoundBits;
  static constexpr int kKeyShift = 64 - kKeyBits;
  static_assert(kKeyShift > kWorkShift, "The board is too large for an entry of one word.");
  static constexpr Entry kBoundMask = (Entry{1} << kBoundBits) - 1;
  static constexpr Entry kMostWork = (Entry{1} << (kKeyShift - kWorkShift)) - 1;

  /// One slot keeps what was dear to find, and the other what is likely to come up again soon.
  struct alignas(2 * sizeof(Entry)) Bucket {
    std::atomic<Entry> costliest;
    std::atomic<Entry> newest;
  };

  /// Each level of work stands for eight times the nodes of the one below.
  static Entry work_for(std::uint64_t nodes) {
    return std::min(static_cast<Entry>(std::bit_width(nodes)) / 3, kMostWork);
  }

  static Entry pack(Key key, Bounds bounds, Entry work) {
    const auto lower = static_cast<Entry>(bounds.lower + kMaxScore);
    const auto upper = static_cast<Entry>(kMaxScore - bounds.upper);
    return (key << kKeyShift) | (work << kWorkShift) | (lower << kBoundBits) | upper;
  }
  static Key key_of(Entry entry) { return entry >> kKeyShift; }
  static Entry work_of(Entry entry) { return (entry >> kWorkShift) & kMostWork; }
  static Bounds bounds_of(Entry entry) {
    return {.lower = static_cast<Score>((entry >> kBoundBits) & kBoundMask) - kMaxScore,
            .upper = kMaxScore - static_cast<Score>(entry & kBoundMask)};
  }

  /// Fibonacci hashing, scaled by a multiplication so that any size works without a division.
  std::size_t index_of(Key key) const {
    constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
    const std::uint64_t fraction = (key * kGoldenRatio) >> 32;
    return static_cast<std::size_t>((fraction * bucket_count_) >> 32);
  }

  std::uint32_t bucket_count_;
  std::vector<Bucket> buckets_;
};

}  // namespace searchlight::connect4
