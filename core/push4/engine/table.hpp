#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "push4/game.hpp"

namespace searchlight::push4::engine {

using Key = std::uint64_t;

constexpr Key key_of(const Position& position) {
  const Key letter = static_cast<Key>(position.barred_letter + 1) << (kSize * kRowStride);
  return mix_bits(mix_bits(position.mover | letter) ^ position.other);
}

/// A transposition table: what has been learnt about positions, which many orders of moves reach.
/// It starts small and grows as it fills, so that a short search never pays for a large one.
template <class Facts>
class Table {
 public:
  /// The facts stored under this key, or blank ones.
  Facts find(Key key) const {
    const Bucket& bucket = buckets_[slot_of(key)];
    if (bucket.deepest.key == key) return bucket.deepest.facts;
    return bucket.latest.key == key ? bucket.latest.facts : Facts{};
  }

  void store(Key key, Facts facts) {
    if (buckets_.size() < kMostBuckets && ++stores_ > buckets_.size() / 2) grow();
    place({key, facts});
  }

 private:
  struct Entry {
    Key key = 0;
    Facts facts;
  };
  /// Deep results cost the most to find again, and recent ones are the likeliest to be wanted.
  struct alignas(32) Bucket {
    Entry deepest;
    Entry latest;
  };

  static constexpr std::size_t kFewestBuckets = 128;
  static constexpr std::size_t kMostBytes = 16 << 20;
  static constexpr std::size_t kMostBuckets = kMostBytes / sizeof(Bucket);

  std::size_t slot_of(Key key) const { return key & (buckets_.size() - 1); }

  void place(const Entry& entry) {
    Bucket& bucket = buckets_[slot_of(entry.key)];
    if (bucket.deepest.key == entry.key) {
      bucket.deepest = entry;
    } else if (entry.facts.depth >= bucket.deepest.facts.depth) {
      bucket.latest = std::exchange(bucket.deepest, entry);
    } else {
      bucket.latest = entry;
    }
  }

  void grow() {
    for (const Bucket& old : std::exchange(buckets_, std::vector<Bucket>(4 * buckets_.size()))) {
      if (old.latest.key != 0) place(old.latest);
      if (old.deepest.key != 0) place(old.deepest);
    }
  }

  std::vector<Bucket> buckets_ = std::vector<Bucket>(kFewestBuckets);
  std::size_t stores_ = 0;
};

}  // namespace searchlight::push4::engine
