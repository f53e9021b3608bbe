#include <type_traits>

#include "game/board.hpp"
#include "game/every_game.hpp"
#include "game/heuristics.hpp"
#include "game/naive_games.hpp"
#include "game/notation.hpp"

namespace searchlight::game {
namespace {

template <class G>
class Conformance : public ::testing::Test {};
TYPED_TEST_SUITE(Conformance, EveryGame);

template <class G>
using Naive =
    std::conditional_t<std::is_same_v<G, connect4::Game>, naive::ConnectFour, naive::PushFour>;

template <class G>
std::vector<std::string> legal_names(const G& game) {
  std::vector<std::string> names;
  for (const auto move : game.moves()) {
    names.push_back(G::move_name(move));
  }
  return names;
}

template <class G>
void expect_same(const G& game, const Naive<G>& naive) {
  EXPECT_EQ(rows_of(game), naive.rows);
  EXPECT_EQ(name_of(game.turn()).front(), naive.turn);
  EXPECT_EQ(name_of(game.result()), naive.result());
  EXPECT_EQ(legal_names(game), naive.legal());
  EXPECT_EQ(is_over(game), game.ending() != Ending::kNone);
  EXPECT_EQ(cells_in_fours(game).empty(),
            naive::count_runs(naive.rows, 'x', 4) + naive::count_runs(naive.rows, 'o', 4) == 0);
  if (is_over(game)) return;
  EXPECT_EQ(ThreeLine{}(game, Player::kO),
            naive::count_runs(naive.rows, 'o', 3) - naive::count_runs(naive.rows, 'x', 3));
}

TYPED_TEST(Conformance, PlaysAndUndoesAsANaiveBoardDoes) {
  for (int seed = 0; seed < 80 && !this->HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    TypeParam game;
    std::vector<Naive<TypeParam>> boards(1);
    while (!is_over(game)) {
      const auto move = random.pick(game.moves());
      game.play(move);
      boards.push_back(boards.back());
      boards.back().play(TypeParam::move_name(move));
      expect_same(game, boards.back());
    }
    while (game.ply() > 0) {
      game.undo();
      expect_same(game, boards[game.ply()]);
    }
  }
}

TYPED_TEST(Conformance, ReadsWhatItWritesUnderAnySeparator) {
  Random random(1);
  for (const char* separator : {"", " ", ", ", ";", "\t", "\r\n", "\xC2\xA0"}) {
    TypeParam game;
    std::string text = "\xEF\xBB\xBFSample game 1\r\n\r\n";
    while (!is_over(game)) {
      const auto move = random.pick(game.moves());
      text += TypeParam::move_name(move) + separator;
      game.play(move);
    }
    EXPECT_EQ(rows_of(replay<TypeParam>(text)), rows_of(game)) << text;
    const std::string one_more = TypeParam::move_name(TypeParam{}.moves()[0]);
    EXPECT_THROW(replay<TypeParam>(text + one_more), InputError);
  }
}

}  // namespace
}  // namespace searchlight::game
