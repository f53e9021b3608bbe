#include <gtest/gtest.h>

#include <map>

#include "connect4/solver/follow_up.hpp"
#include "connect4/solver/table.hpp"
#include "connect4/solver_oracle.hpp"
#include "game/random_game.hpp"

namespace searchlight::connect4 {
namespace {

TEST(SolverPosition, KnowsTheMovesThatTheRulesCallSafe) {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const Game game = game::random_game(Game(), random.below(kCells), random).game;
    const Position position(game);
    ASSERT_EQ(position.winning_moves() != 0, oracle::can_win_at_once(game));
    if (position.winning_moves() != 0) continue;
    for (const Game::Move column : game.moves()) {
      const Game next = oracle::after(game, column);
      const Bitboard cell = game.landing_cell(column);
      ASSERT_EQ((position.safe_moves() & cell) == 0, oracle::can_win_at_once(next));
      ASSERT_EQ(position.after(cell).key(), Position(next).key());
      ASSERT_EQ(position.after(cell).safe_moves(), Position(next).safe_moves());
    }
  }
}

TEST(SolverPosition, CanBeRebuiltFromItsKeyWhichOnlyItsMirrorImageShares) {
  Random random(2);
  for (int trial = 0; trial < 2000; ++trial) {
    const auto [game, moves] = game::random_game(Game(), random.below(kCells), random);
    const Position rebuilt = Position::from_key(Position(game).key());
    ASSERT_EQ(rebuilt.mover(), game.pieces(game.turn()));
    ASSERT_EQ(rebuilt.occupied(), game.occupied());

    Game image;
    for (const Game::Move column : moves) {
      image.play(static_cast<Game::Move>(kColumns - 1 - column));
    }
    ASSERT_EQ(rebuilt.symmetric_key(), std::min(rebuilt.key(), Position(image).key()));
  }
}

TEST(FollowUp, NeverGivesABoundThatTheMoverCanBeat) {
  Random random(3);
  std::map<std::pair<Player, int>, int> bounds_by_mover_and_sign;
  for (int trial = 0; trial < 6000; ++trial) {
    const Game game = oracle::quiet_game(random.between(24, kCells - 1), random);
    const std::optional<Score> bound = FollowUp::bound(Position(game), kMaxScore);
    if (!bound) continue;
    ASSERT_FALSE(oracle::exceeds(game, *bound)) << "trial " << trial;
    ++bounds_by_mover_and_sign[{game.turn(), std::clamp(*bound, -1, 1)}];
  }
  // X as the follower always has a four in its share, so O is never held to exactly a draw.
  EXPECT_EQ(bounds_by_mover_and_sign.size(), 5);
  for (const auto& [kind, count] : bounds_by_mover_and_sign) {
    EXPECT_GT(count, 50);
  }
}

TEST(FollowUp, AnswersOnlyWithABoundBelowTheTarget) {
  Random random(4);
  for (int trial = 0; trial < 500; ++trial) {
    const Position position(oracle::quiet_game(2 * random.between(0, 20), random));
    const Score bound = FollowUp::bound(position, kMaxScore).value();
    ASSERT_EQ(FollowUp::bound(position, bound + 1), bound);
    ASSERT_EQ(FollowUp::bound(position, bound), std::nullopt);
  }
}

TEST(SolverTable, KeepsEveryPairOfBounds) {
  Table table(0);
  for (Score lower = -kMaxScore; lower <= kMaxScore; ++lower) {
    for (Score upper = lower; upper <= kMaxScore; ++upper) {
      table.store(1, {lower, upper}, UINT64_MAX);
      ASSERT_EQ(table.find(1), (Bounds{lower, upper}));
    }
  }
  table.clear();
  EXPECT_EQ(table.find(1), Bounds{});
}

TEST(SolverTable, TellsApartKeysThatDifferInAnyOneBit) {
  Table table(0);
  const Key key = (Key{1} << kKeyBits) - 1;
  table.store(key, {1, 2}, 1);
  EXPECT_EQ(table.find(key), (Bounds{1, 2}));
  for (int bit = 0; bit < kKeyBits; ++bit) {
    EXPECT_EQ(table.find(key ^ (Key{1} << bit)), Bounds{});
  }
}

TEST(SolverTable, KeepsTheCostliestEntryAndTheNewest) {
  Table table(0);
  table.store(1, {1, 1}, 1000);
  table.store(2, {2, 2}, 10);
  table.store(3, {3, 3}, 10);
  EXPECT_EQ(table.find(1), (Bounds{1, 1}));
  EXPECT_EQ(table.find(2), Bounds{});
  EXPECT_EQ(table.find(3), (Bounds{3, 3}));
}

}  // namespace
}  // namespace searchlight::connect4
