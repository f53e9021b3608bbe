#include "connect4/trial_match.hpp"

#include <gtest/gtest.h>

namespace searchlight::connect4 {
namespace {

Verdict verdict_on(int wins, int draws, int losses, double challenger_milliseconds = 0) {
  game::MatchReport<Game> report;
  report.wins = wins;
  report.draws = draws;
  report.losses = losses;
  report.efforts[0].milliseconds = challenger_milliseconds;
  return judge_trial(report);
}

TEST(TrialMatch, IsPassedWithMoreWinsThanLosses) {
  EXPECT_EQ(verdict_on(1, 4, 0), Verdict::kPassed);
  EXPECT_EQ(verdict_on(2, 1, 2), Verdict::kFailed);
}

TEST(TrialMatch, IsLostOnTimeHoweverTheGamesWent) {
  EXPECT_EQ(verdict_on(5, 0, 0, 5000), Verdict::kPassed);
  EXPECT_EQ(verdict_on(5, 0, 0, 5001), Verdict::kOutOfTime);
  EXPECT_EQ(verdict_on(4, 0, 0), Verdict::kOutOfTime);
}

TEST(TrialMatch, TheChallengerIsTheFirstAgent) {
  Budget unlimited;
  const auto report = game::play_match(trial_match(Threats{}, kTrials.front(), 1), unlimited);
  EXPECT_EQ(report.records.size(), kTrialGames);
  EXPECT_GT(report.wins, report.losses);
}

}  // namespace
}  // namespace searchlight::connect4
