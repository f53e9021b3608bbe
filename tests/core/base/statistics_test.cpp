#include "base/statistics.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"

namespace searchlight {
namespace {

// The ends are the shares p from which the mean lies exactly 1.96 standard errors away.
TEST(Statistics, TheEndsSolveWilsonsEquation) {
  const Estimate estimate = estimate_share(81, 263);
  for (const double end : {estimate.low, estimate.high}) {
    EXPECT_NEAR(std::abs(estimate.mean - end) / std::sqrt(end * (1 - end) / 263), 1.96, 1e-4);
  }
  EXPECT_LT(estimate.low, estimate.high);
}

TEST(Statistics, ACleanSweepStillLeavesDoubt) {
  EXPECT_NEAR(estimate_score(10, 0, 0).low, 0.7225, 1e-4);
  EXPECT_DOUBLE_EQ(estimate_score(10, 0, 0).high, 1);
  EXPECT_NEAR(estimate_score(0, 0, 10).low, 0, 1e-12);
}

TEST(Statistics, ADrawIsHalfAWin) {
  EXPECT_DOUBLE_EQ(estimate_score(6, 3, 1).mean, 0.75);
}

TEST(Statistics, NoGamesGiveNoEstimate) {
  EXPECT_THROW(estimate_score(0, 0, 0), InputError);
}

TEST(Statistics, TheIntervalHoldsTheTrueScoreNineteenTimesInTwenty) {
  Random random(1);
  int held = 0;
  for (int match = 0; match < 2000; ++match) {
    int wins = 0;
    int draws = 0;
    for (int game = 0; game < 100; ++game) {
      const int tenth = random.between(1, 10);
      wins += tenth <= 7 ? 1 : 0;
      draws += tenth == 8 ? 1 : 0;
    }
    const Estimate estimate = estimate_score(wins, draws, 100 - wins - draws);
    held += estimate.low <= 0.75 && 0.75 <= estimate.high ? 1 : 0;
  }
  EXPECT_GE(held, 1900);
  EXPECT_LT(held, 1980);
}

}  // namespace
}  // namespace searchlight
