#include "push4/console.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "push4/player.hpp"

namespace searchlight::push4 {
namespace {

constexpr std::string_view kPrompt =
    "Please enter a move (direction letter from N,E,W,S followed by a row or column letter):\n";

char letter_for(Player player) {
  return to_upper(name_of(player).front());
}

std::string drawn_row(std::string_view cells, char letter) {
  std::string text = join("  ", letter, '|');
  for (const char cell : cells) {
    text += join(cell == '.' ? 'E' : to_upper(cell), '|');
  }
  return join(text, letter, '\n');
}

std::string drawn_board(const Game& game) {
  constexpr std::string_view kLetters = "ABCDcba";
  constexpr std::string_view kHeading = "    A B C D c b a\n";
  constexpr std::string_view kRule = "   +-+-+-+-+-+-+-+\n";
  constexpr std::string_view kRuleWithSides = "W  +-+-+-+-+-+-+-+  E\n";

  const std::vector<std::string> rows = game::rows_of(game);
  std::string text = join("         N\n", kHeading);
  for (int row = 0; row < kSize; ++row) {
    text += join(row == kSize / 2 ? kRuleWithSides : kRule, drawn_row(rows[row], kLetters[row]));
  }
  return join(text, kRule, kHeading, "         S\n");
}

bool is_word_or_initial(std::string_view answer, std::string_view word) {
  return equals_ignoring_case(answer, word) || equals_ignoring_case(answer, word.substr(0, 1));
}

}  // namespace

Console::Console(Options options)
    : options_(options), random_(options.seed), game_(options.rules) {}

std::string Console::opening() {
  return "Would you like to go first (y/n)?\n";
}

std::string Console::reply(std::string_view line) {
  if (finished()) return "";
  return human_ ? take_turn(trim(line)) : choose_sides(trim(line));
}

std::string Console::choose_sides(std::string_view answer) {
  if (is_word_or_initial(answer, "yes")) {
    human_ = Player::kX;
  } else if (is_word_or_initial(answer, "no")) {
    human_ = Player::kO;
    let_computer_move();
  } else {
    return join("Please answer y or n.\n", opening());
  }
  return statement();
}

std::string Console::take_turn(std::string_view move_name) {
  try {
    play(game_.read_move(move_name));
  } catch (const InputError& error) {
    return join(error.what(), '\n', kPrompt);
  }
  if (!finished()) let_computer_move();
  return statement();
}

void Console::play(Move move) {
  game_.play(move);
  moves_.push_back(move);
}

void Console::let_computer_move() {
  Budget budget({.steps = options_.positions_a_move});
  play(choose_move(game_, options_.level, budget, random_).move);
}

std::string Console::statement() const {
  const Player computer = game::opponent(*human_);
  const std::optional<Move> yours = last_move_of(*human_);
  const std::optional<Move> its = last_move_of(computer);
  return join(yours ? "You played " + Game::move_name(*yours) : "You have not moved yet",
              "\nPlayer ", letter_for(computer),
              its ? " moves " + Game::move_name(*its) : " has not moved yet", '\n',
              drawn_board(game_), result_or_prompt());
}

std::optional<Move> Console::last_move_of(Player player) const {
  const std::size_t back = player == game_.turn() ? 2 : 1;
  if (moves_.size() < back) return std::nullopt;
  return moves_[moves_.size() - back];
}

std::string Console::result_or_prompt() const {
  if (!finished()) return std::string(kPrompt);
  if (game_.result() == Result::kDraw) return "The game is a draw.\n";
  const Player winner = game_.result() == Result::kXWins ? Player::kX : Player::kO;
  return join("Player ", letter_for(winner), " Wins! You ", winner == human_ ? "Win" : "Lose",
              "!\n");
}

}  // namespace searchlight::push4
