#include "push4/console.hpp"

#include <gtest/gtest.h>

#include <set>

#include "base/text.hpp"
#include "push4/player.hpp"

namespace searchlight::push4 {
namespace {

constexpr std::string_view kPrompt =
    "Please enter a move (direction letter from N,E,W,S followed by a row or column letter):\n";

constexpr std::string_view kAssignmentsExample = R"(You played NC
Player O moves WA
         N
    A B C D c b a
   +-+-+-+-+-+-+-+
  A|O|E|E|X|E|E|E|A
   +-+-+-+-+-+-+-+
  B|E|E|E|E|E|E|E|B
   +-+-+-+-+-+-+-+
  C|E|E|E|E|E|E|E|C
W  +-+-+-+-+-+-+-+  E
  D|E|E|E|E|E|E|E|D
   +-+-+-+-+-+-+-+
  c|E|E|E|E|E|E|E|c
   +-+-+-+-+-+-+-+
  b|E|E|E|E|E|E|E|b
   +-+-+-+-+-+-+-+
  a|E|E|E|E|E|E|E|a
   +-+-+-+-+-+-+-+
    A B C D c b a
         S
)";

Console beginner(std::uint64_t seed) {
  return Console({.seed = seed, .level = game::Level::kBeginner});
}

Console going_first(std::uint64_t seed = 1) {
  Console console = beginner(seed);
  console.reply("y");
  return console;
}

TEST(Console, RepeatsTheAssignmentsExampleToTheLetter) {
  std::set<std::string> replies;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    replies.insert(going_first(seed).reply("NC"));
  }
  EXPECT_TRUE(replies.contains(join(kAssignmentsExample, kPrompt)));
}

TEST(Console, AsksWhoGoesFirstUntilItIsTold) {
  EXPECT_EQ(Console::opening(), "Would you like to go first (y/n)?\n");
  Console first = beginner(1);
  EXPECT_EQ(first.reply("maybe"), "Please answer y or n.\n" + Console::opening());
  EXPECT_TRUE(
      first.reply(" Y\r").starts_with("You have not moved yet\nPlayer O has not moved yet\n"));
  EXPECT_EQ(first.human(), Player::kX);

  Console second = beginner(1);
  const std::string reply = second.reply("n");
  EXPECT_TRUE(reply.starts_with(join("You have not moved yet\nPlayer X moves ",
                                     Game::move_name(second.moves().at(0)), '\n')));
  EXPECT_EQ(second.human(), Player::kO);
}

TEST(Console, ForgivesCaseAndBlanksOnlyWhereTheyCannotMislead) {
  EXPECT_TRUE(going_first().reply("nd").starts_with("You played ND\n"));
  EXPECT_TRUE(going_first().reply(" N D ").starts_with("You played ND\n"));
  EXPECT_TRUE(going_first().reply("nc").starts_with("You played Nc\n"));
}

TEST(Console, ABadMoveGetsTheReasonAndThePromptAgain) {
  Console console = beginner(1);
  console.reply("n");
  const std::string barred = Game::move_name(console.moves().at(0));
  for (const auto& [line, reason] : {std::pair{barred, "is barred"},
                                     {"", "is not a move"},
                                     {"NA WB", "is not a move"},
                                     {"QA", "does not begin with a side"},
                                     {"NZ", "does not end with a row or column"}}) {
    const std::string reply = console.reply(line);
    EXPECT_NE(reply.find(reason), std::string::npos) << reply;
    EXPECT_EQ(reply.substr(reply.find('\n') + 1), kPrompt);
  }
  EXPECT_EQ(console.moves().size(), 1U);
}

/// The last line of a dialogue in which `choose` makes the human's moves.
std::string last_line(Console console, std::string_view answer, auto choose) {
  std::string reply = console.reply(answer);
  while (!console.finished()) {
    Game game;
    for (const Move move : console.moves()) {
      game.play(move);
    }
    reply = console.reply(Game::move_name(choose(game)));
  }
  EXPECT_EQ(console.reply("NA"), "");
  return reply.substr(reply.rfind("S\n") + 2);
}

TEST(Console, TheResultStandsInPlaceOfThePrompt) {
  Random random(1);
  const auto badly = [&](const Game& game) { return random.pick(game.moves()); };
  const auto well = [&](const Game& game) {
    Budget budget({.steps = 5000});
    return choose_move(game, game::Level::kBest, budget, random).move;
  };
  const Console strong({.positions_a_move = 5000});
  EXPECT_EQ(last_line(strong, "y", badly), "Player O Wins! You Lose!\n");
  EXPECT_EQ(last_line(strong, "n", badly), "Player X Wins! You Lose!\n");
  EXPECT_EQ(last_line(beginner(1), "y", well), "Player X Wins! You Win!\n");
  EXPECT_EQ(last_line(beginner(1), "n", well), "Player O Wins! You Win!\n");
}

TEST(Console, ADrawIsAnnounced) {
  Random random(1);
  const auto toward_a_draw = [&](Game game) {
    Move choice = random.pick(game.moves());
    for (const Move move : game.moves()) {
      const game::TrialMove trial(game, move);
      if (game.result() == Result::kDraw) choice = move;
    }
    return choice;
  };
  bool announced = false;
  for (std::uint64_t seed = 0; seed < 2000 && !announced; ++seed) {
    announced = last_line(beginner(seed), "y", toward_a_draw) == "The game is a draw.\n";
  }
  EXPECT_TRUE(announced);
}

}  // namespace
}  // namespace searchlight::push4
