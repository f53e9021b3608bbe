#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace searchlight {

/// Scrambles 64 bits, one to one (the output function of SplitMix64).
constexpr std::uint64_t mix_bits(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// Seeded random numbers (SplitMix64) that are the same on every platform, which the standard
/// library's distributions and std::shuffle are not.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(mix_bits(seed)) {}

  /// One of many independent sequences under one seed, such as one for each game of a match.
  constexpr Random(std::uint64_t seed, std::uint64_t stream) : Random(mix_bits(seed) + stream) {}

  constexpr std::uint64_t next() { return mix_bits(state_ += kGoldenRatio); }

  /// From 0 to bound - 1. The bias is below bound / 2^32.
  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }

  /// From 0 up to, but not including, 1.
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  /// From low to high, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }

  template <class Range>
  constexpr auto pick(const Range& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  template <class Range>
  constexpr void shuffle(Range& items) {
    for (int count = static_cast<int>(std::size(items)); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

 private:
  static constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;

  std::uint64_t state_;
};

}  // namespace searchlight
