#pragma once

#include "push4/threats.hpp"

namespace searchlight::push4::engine {

/// For the side to move: tenths of a point of `threats`, or near ±kWon for a forced result.
using Value = int;

constexpr int kMostPlies = 64;
constexpr Value kWon = 10'000;
constexpr Value kUnbounded = kWon + 1;

/// A win is worth more the sooner it comes.
constexpr Value won_at(int ply) {
  return kWon - ply;
}
constexpr bool is_forced(Value value) {
  return value >= won_at(2 * kMostPlies) || value <= -won_at(2 * kMostPlies);
}

/// `threats`, for a position in which the side to move cannot win at once.
[[gnu::always_inline]] inline Value evaluate(const Position& position) {
  return game::weigh<ThreatTerms>(ThreatTerms::find_shapes(position.mover, true)) -
         game::weigh<ThreatTerms>(ThreatTerms::find_shapes(position.other, false));
}

/// Never more than evaluate(), and cheaper: it leaves out terms that could only add to the value.
[[gnu::always_inline]] inline Value underestimate(const Position& position) {
  static_assert(ThreatTerms::kTerms[ThreatTerms::kThreats].weight >= 0 &&
                ThreatTerms::kTerms[ThreatTerms::kGaps].weight >= 0);
  return game::weigh<ThreatTerms>(ThreatTerms::find_cheap_shapes(position.mover, true)) -
         game::weigh<ThreatTerms>(ThreatTerms::find_shapes(position.other, false));
}

}  // namespace searchlight::push4::engine
