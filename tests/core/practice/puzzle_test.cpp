#include "practice/exercises/puzzle.hpp"

#include "game/heuristics.hpp"
#include "game/notation.hpp"
#include "game/tree_search.hpp"
#include "practice/exercises.hpp"

namespace searchlight::practice {
namespace {

/// By the textbook's alpha-beta, which knows nothing of puzzles.
template <class G>
std::vector<std::string> moves_that_win(G game, int moves) {
  std::vector<std::string> names;
  const game::Player mover = game.turn();
  for (const auto move : game.moves()) {
    const game::TrialMove<G> trial(game, move);
    Budget unlimited;
    game::TreeSearch search(game, mover, game::Zero{}, unlimited);
    if (search.alpha_beta(2 * moves - 2, {1, 2}) > 1) names.push_back(G::move_name(move));
  }
  return names;
}

template <class G>
void check_a_thousand(int moves_at_level_one, int rarity_of_hard) {
  std::set<std::string> texts;
  for (int seed = 0; seed < kExercisesOfAKind && !testing::Test::HasFailure(); ++seed) {
    // Each level takes many times as long to prove as the one before.
    const int level = seed % rarity_of_hard == 0 ? 3 : seed % (rarity_of_hard / 10) == 1 ? 2 : 1;
    const int moves = moves_at_level_one + level - 1;
    Random random(seed);
    const auto puzzle = Puzzle<G>::generate({level}, random);
    SCOPED_TRACE(puzzle.text);
    const Question question = puzzle.pose();
    const G game = game::replay<G>(puzzle.text);
    EXPECT_EQ(moves_that_win(game, moves), std::vector{question.solution});
    EXPECT_TRUE(moves == 1 || moves_that_win(game, moves - 1).empty());
    EXPECT_NE(question.task.find(join("wins in ", moves)), std::string::npos);

    const G end = game::replay<G>(question.working.front(), game);
    EXPECT_EQ(end.result(), game::win_for(game.turn()));
    EXPECT_GE(end.ply() - game.ply(), 2 * moves - 2);
    EXPECT_EQ(marked(puzzle, question.working.front()), "1/1 Correct.");
    texts.insert(puzzle.text);
  }
  EXPECT_EQ(texts.size(), kExercisesOfAKind);
}

TEST(Puzzle, AThousandOfConnectFourHaveOneWinningMove) {
  check_a_thousand<connect4::Game>(2, 20);
}

TEST(Puzzle, AThousandOfPushFourHaveOneWinningMove) {
  check_a_thousand<push4::Game>(1, 200);
}

TEST(Puzzle, RefutesAMoveThatDoesNotWin) {
  const Puzzle<connect4::Game> open_pair{"2233"};
  EXPECT_EQ(marked(open_pair, "column 4"), "1/1 Correct.");
  EXPECT_EQ(marked(open_pair, "1"),
            "0/1 Playing column 1 is answered by column 4, and then there is no win in time.");
  EXPECT_EQ(marked(open_pair, "4 1 7"), "0/1 Playing column 7 does not make four.");
  EXPECT_EQ(open_pair.reply("1"), "4");
  EXPECT_EQ(open_pair.reply("4 1 5"), std::nullopt);
  EXPECT_THROW(Puzzle<connect4::Game>{"4"}.pose(), InputError);
}

}  // namespace
}  // namespace searchlight::practice
