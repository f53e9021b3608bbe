#include "push4/engine/engine.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <set>

#include "game/move_values.hpp"
#include "game/notation.hpp"
#include "game/random_game.hpp"
#include "push4/engine/tree.hpp"
#include "push4/threats.hpp"

namespace searchlight::push4::engine {
namespace {

constexpr std::array kBothFours = {BothFours::kDraw, BothFours::kMoverWins,
                                   BothFours::kOpponentWins};

Analysis analysed(const Game& game, const Options& options, std::uint64_t seed = 1) {
  Budget budget;
  Random random(seed);
  return analyse(game, options, budget, random);
}

/// The textbook search on the plain rules, which shares nothing with the engine.
game::Choice<Game> by_the_book(const Game& game, int depth) {
  Budget budget;
  Random random(1);
  return game::deepen(game, game::Zero{}, depth, budget, random);
}

/// A random position in which the side to move cannot win at once.
Game quiet_position(Random& random, Rules rules) {
  while (true) {
    Game game = game::random_game(Game(rules), random.between(12, 50), random).game;
    if (!by_the_book(game, 1).win_in) return game;
  }
}

TEST(Pushes, SortEveryMoveAsPlayingItDoes) {
  Random random(1);
  int both_fours = 0;
  for (int round = 0; round < 3000; ++round) {
    const Rules rules = {random.pick(kBothFours), false};
    Game game = game::random_game(Game(rules), random.below(70), random).game;
    const Position position = game.position();
    const Result win = game::win_for(game.turn());
    SortedMoves played{};
    for (const Move move : game.moves()) {
      const game::TrialMove trial(game, move);
      ASSERT_EQ(after(position, index_of(move)), game.position());
      if (game.result() == win) played.winning |= only(index_of(move));
      if (game.result() == Result::kDraw) played.drawing |= only(index_of(move));
      if (!game::is_over(game)) played.continuing |= only(index_of(move));
      both_fours += game.ending() == Ending::kBothFours ? 1 : 0;
    }
    const SortedMoves sorted = sort_moves(position, rules.both_fours);
    ASSERT_EQ(sorted.winning, played.winning);
    ASSERT_EQ(sorted.drawing, played.drawing);
    ASSERT_EQ(sorted.continuing, played.continuing);
  }
  EXPECT_GT(both_fours, 100);
}

TEST(Engine, ValuesEqualPlainMinimax) {
  const auto seeing_a_win_in_hand = [](const Game& game, Player maximiser) {
    if (game::is_over(game) || ThreatTerms::find(game, game.turn()).front().count == 0) {
      return Threats{}(game, maximiser);
    }
    return game.turn() == maximiser ? game::kWin : -game::kWin;
  };
  Random random(2);
  int compared = 0;
  for (int round = 0; round < 60; ++round) {
    const Game start(Rules{random.pick(kBothFours), false});
    const Game game = game::random_game(start, random.below(24), random).game;
    const Analysis analysis = analysed(game, {.max_depth = random.between(1, 4)});
    if (analysis.win_in) continue;
    Budget budget;
    const auto plain = game::value_moves(game, analysis.depth, seeing_a_win_in_hand,
                                         game::Pruning::kAlphaBeta, budget);
    EXPECT_EQ(analysis.value, plain.value);
    ++compared;
  }
  EXPECT_GT(compared, 30);
}

TEST(Engine, ForcedResultsAreThoseOfTheTextbookSearchUnderEveryRule) {
  Random random(3);
  int forced = 0;
  for (int round = 0; round < 45; ++round) {
    Game game = quiet_position(random, {random.pick(kBothFours), round % 2 == 0});
    const auto truth = by_the_book(game, 5);
    const Analysis analysis = analysed(game, {.max_depth = 4});
    const int plies = analysis.win_in.value_or(analysis.loss_in.value_or(0));
    EXPECT_EQ(plies <= 5 ? analysis.win_in : std::nullopt, truth.win_in);
    EXPECT_EQ(plies <= 5 ? analysis.loss_in : std::nullopt, truth.loss_in);
    if (plies == 0) continue;
    ++forced;
    const Player winner = analysis.win_in ? game.turn() : game::opponent(game.turn());
    ASSERT_EQ(std::ssize(analysis.line), plies);
    for (const Move move : analysis.line) {
      ASSERT_TRUE(game.position().allows(move));
      game.play(move);
    }
    EXPECT_EQ(game.result(), game::win_for(winner));
  }
  EXPECT_GT(forced, 10);
}

TEST(Engine, FindsTheFastestOfKnownWins) {
  std::ifstream file(SEARCHLIGHT_SOURCE_DIR "/tests/core/push4/wins.txt");
  int count = 0;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('#')) continue;
    const std::size_t bar = line.find('|');
    const Analysis analysis = analysed(game::replay<Game>(line.substr(0, bar)), {.max_depth = 10});
    EXPECT_EQ(analysis.win_in, std::stoi(line.substr(bar + 1))) << line;
    EXPECT_NE(line.find(Game::move_name(analysis.move), line.rfind('|')), std::string::npos)
        << line;
    ++count;
  }
  EXPECT_EQ(count, 24);
}

TEST(Engine, NeverGivesAWrongDistanceWhereverTheBudgetEnds) {
  const Game game =
      game::replay<Game>("WC ND Nb EA ND Sc EB Wc EB Wa Ec SD Ec WA Sc WA Eb Na SC ED");
  std::set<std::optional<int>> distances;
  for (std::uint64_t steps = 1; steps < 400'000; steps += steps / 2 + 1) {
    Budget budget({.steps = steps});
    Random random(steps);
    const Analysis analysis = analyse(game, {}, budget, random);
    EXPECT_TRUE(game.position().allows(analysis.move));
    EXPECT_EQ(analysis.line.front(), analysis.move);
    distances.insert(analysis.win_in);
  }
  EXPECT_EQ(distances, (std::set<std::optional<int>>{std::nullopt, 9}));
}

TEST(Engine, JudgesEachMoveAndTheBestIsThePositionsValue) {
  Random random(4);
  for (int round = 0; round < 12; ++round) {
    const Game game = quiet_position(random, {});
    game::Score best = -game::kWin;
    for (const Move move : game.moves()) {
      const Analysis analysis = analysed(game, {.max_depth = 3, .only_move = move});
      EXPECT_EQ(analysis.move, move);
      Game next = game;
      next.play(move);
      EXPECT_EQ(analysis.loss_in == 1, next.ending() == Ending::kOpponentsFour);
      best = std::max(best, analysis.value);
    }
    EXPECT_EQ(best, analysed(game, {.max_depth = 3}).value);
  }
}

TEST(Engine, AThirdOccurrenceIsADrawOnlyUnderThatRule) {
  constexpr std::string_view kShuffle = "WA WB EA EB WA WB EA EB WA";
  const Game drawing = game::replay<Game>(kShuffle);
  const Options repeat = {.max_depth = 4, .only_move = drawing.read_move("WB")};
  EXPECT_EQ(analysed(drawing, repeat).value, 0);
  EXPECT_EQ(analysed(drawing, repeat).line.size(), 1U);
  const Game endless = game::replay(kShuffle, Game({.repetition_draws = false}));
  EXPECT_NE(analysed(endless, repeat).value, 0);
  EXPECT_GT(analysed(endless, repeat).line.size(), 1U);
}

/// Random moves, then two pushes there and back until a third occurrence is a move or three away.
/// None if those pushes never repeat the position.
std::vector<Move> moves_to_the_brink_of_repetition(Random& random) {
  const auto opposite = [](Move move) {
    return Move{static_cast<Side>(kSides - 1 - static_cast<int>(move.side)), move.lane};
  };
  auto [game, moves] = game::random_game(Game{}, random.between(10, 30), random);
  const Move first = random.pick(game.moves());
  const Move second = random.pick(game.moves());
  const std::array cycle = {first, second, opposite(first), opposite(second)};
  for (int ply = 0; ply < 20 && !game::is_over(game); ++ply) {
    if (!game.position().allows(cycle[ply % 4])) return {};
    game.play(cycle[ply % 4]);
    moves.push_back(cycle[ply % 4]);
  }
  if (game.ending() != Ending::kRepetition) return {};
  moves.resize(moves.size() - random.between(1, 3));
  return moves;
}

TEST(Engine, ForcedResultsHeedRepetition) {
  Random random(5);
  int changed_by_the_rule = 0;
  for (int round = 0; round < 20'000 && changed_by_the_rule < 5; ++round) {
    const std::vector<Move> moves = moves_to_the_brink_of_repetition(random);
    if (moves.empty()) continue;
    Game game;
    Game endless({.repetition_draws = false});
    for (const Move move : moves) {
      game.play(move);
      endless.play(move);
    }
    const Analysis analysis = analysed(game, {.max_depth = 2});
    const auto truth = by_the_book(game, 3);
    EXPECT_EQ(analysis.win_in, truth.win_in);
    EXPECT_EQ(analysis.loss_in, truth.loss_in);
    changed_by_the_rule += by_the_book(endless, 3).value != truth.value ? 1 : 0;
  }
  EXPECT_EQ(changed_by_the_rule, 5);
}

TEST(Engine, MirrorImagesShareOneCanonicalPosition) {
  const Tree tree{Game{}};
  std::set<std::pair<Bitboard, int>> distinct;
  for (const Move move : Game{}.moves()) {
    const Position position = tree.canonical(Position{}.after(move));
    distinct.emplace(position.other, position.barred_letter);
  }
  EXPECT_EQ(distinct.size(), 4U);
}

}  // namespace
}  // namespace searchlight::push4::engine
