#include "push4/coach.hpp"

#include <gtest/gtest.h>

#include "game/notation.hpp"

namespace searchlight::push4 {
namespace {

// In the sample game O has three in column A, and X is to move.
constexpr const char* kThreatened = "NC WA ND WB ED WC";

Coach coach() {
  return Coach({.steps = 200'000});
}

TEST(PushFourCoach, HintsAWinAndADefence) {
  EXPECT_EQ(coach().hint(game::replay<Game>(join(kThreatened, " ED"))).reason,
            game::Reason::kWinsNow);
  EXPECT_EQ(coach().hint(game::replay<Game>(kThreatened)).reason, game::Reason::kBlocks);
  EXPECT_EQ(coach().hint(Game{}).reason, game::Reason::kBestFound);
}

TEST(PushFourCoach, FindsWhereTheSampleGameWasLost) {
  const Game game = game::replay<Game>(kThreatened);
  const game::MoveReview<Game> review = coach().review(game, game.read_move("ED"));
  EXPECT_EQ(review.mark, game::Mark::kAllowsWin);
  EXPECT_EQ(review.played.ends_in, 2);
  ASSERT_EQ(review.better.size(), 1U);
  EXPECT_EQ(coach().review(game, review.better[0]).mark, game::Mark::kBest);
}

}  // namespace
}  // namespace searchlight::push4
