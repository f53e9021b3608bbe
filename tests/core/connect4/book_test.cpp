#include "connect4/book/book.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "base/random.hpp"
#include "connect4/solver/solver.hpp"
#include "game/notation.hpp"
#include "input_fault.hpp"

namespace searchlight::connect4 {
namespace {

Position position_after(std::string_view moves) {
  return Position(game::replay<Game>(moves));
}

TEST(Book, WritesACharacterForEachPositionAndReadsItBack) {
  Book book(1);
  book.set(position_after("1"), 2);
  book.set(position_after("3"), 0);
  book.set(position_after("4"), -1);
  EXPECT_TRUE(book.write().ends_with("\nply 0\n?\nply 1\nB?=a\n")) << book.write();

  const Book copy = Book::read(book.write());
  EXPECT_EQ(copy.find(position_after("7")), 2);
  EXPECT_EQ(copy.find(position_after("4")), -1);
  EXPECT_EQ(copy.find(position_after("2")), std::nullopt);
  EXPECT_EQ(copy.find(position_after("44")), std::nullopt);
}

TEST(Book, HoldsEveryScore) {
  Book book(0);
  for (Score score = -kMaxScore; score <= kMaxScore; ++score) {
    book.set(position_after(""), score);
    EXPECT_EQ(Book::read(book.write()).find(position_after("")), score);
  }
}

TEST(Book, BacksUpAScoreOnlyWhenEveryMoveIsKnown) {
  Book book = Book::read("ply 0\n?\nply 1\nB?=a\n");
  book.back_up();
  EXPECT_EQ(book.find(position_after("")), std::nullopt);
  book.set(position_after("2"), -3);
  book.back_up();
  EXPECT_EQ(book.find(position_after("")), 3);
}

TEST(Book, RefusesOtherText) {
  const auto fault = [](const char* text) { return input_fault([&] { Book::read(text); }); };
  EXPECT_EQ(fault("# Nothing\n"), "0: The book is empty.");
  EXPECT_EQ(fault("A\n"), "1: Expected scores, or the heading of the next ply.");
  EXPECT_EQ(fault("ply 0\nZ\n"), "2: Expected scores, or the heading of the next ply.");
  EXPECT_EQ(fault("ply 0\nA\nply 2\n"), "3: Expected scores, or the heading of the next ply.");
  EXPECT_EQ(fault("ply 0\nA\nply 1\nAAA\n"), "0: Ply 1 has 3 scores, and needs 4.");
}

TEST(BuiltInBook, ListsEveryUnfinishedPosition) {
  ASSERT_EQ(Book::built_in().last_ply(), Book::kLastPly);
  EXPECT_EQ(Book::built_in().keys(Book::kLastPly).size(), 91'295);
}

TEST(BuiltInBook, AgreesWithItsOwnLastPly) {
  Book rebuilt;
  for (const Key key : rebuilt.keys(Book::kLastPly)) {
    const Position position = Position::from_key(key);
    if (const auto score = Book::built_in().find(position)) rebuilt.set(position, *score);
  }
  rebuilt.back_up();
  EXPECT_TRUE(rebuilt.write() == Book::built_in().write());
}

TEST(BuiltInBook, HasThePublishedResults) {
  const Book& book = Book::built_in();

  std::map<int, int> counts_by_sign;
  for (const Key key : book.keys(Book::kLastPly)) {
    const Score score = book.find(Position::from_key(key)).value();
    counts_by_sign[std::clamp(score, -1, 1)] += mirrored(key) == key ? 1 : 2;
  }
  // The published count of losses includes the games that the eighth move ends.
  constexpr int kAlreadyLost = 1'892;
  EXPECT_EQ(counts_by_sign[1], 124'624);
  EXPECT_EQ(counts_by_sign[0], 14'676);
  EXPECT_EQ(counts_by_sign[-1] + kAlreadyLost, 44'975);

  Budget no_search({.steps = 0});
  EXPECT_EQ(Solver().analyse(Game(), no_search, &book),
            (Solver::ColumnScores{-2, -1, 0, 1, 0, -1, -2}));
}

TEST(BuiltInBook, AgreesWithTheSolverOnASample) {
  Random random(1);
  Table main(16 * Solver::kMegabyte);
  Table endgame(Tables::kEndgameBytes);
  Budget budget;
  for (int solved = 0; solved < 8;) {
    const Position position =
        Position::from_key(random.pick(Book::built_in().keys(Book::kLastPly)));
    const std::optional<Score> score = Book::built_in().find(position);
    if (!score) continue;
    EXPECT_EQ(exact_score(position, {main, endgame}, budget), score) << position.key();
    ++solved;
  }
}

}  // namespace
}  // namespace searchlight::connect4
