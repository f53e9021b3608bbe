#include "connect4/text_board.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_set>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "game/notation.hpp"

namespace searchlight::connect4 {
namespace {

constexpr std::string_view kEmptyCells = "._-";

struct Board {
  Bitboard x = 0;
  Bitboard o = 0;
};

bool is_cell(char c) {
  return to_lower(c) == 'x' || to_lower(c) == 'o' || kEmptyCells.find(c) != std::string_view::npos;
}

/// A line's cells, without its frame, its separators and any words beside the frame.
std::string cells_on(std::string_view line) {
  const std::size_t first_bar = line.find('|');
  const std::size_t last_bar = line.rfind('|');
  const bool is_framed =
      first_bar != last_bar && std::ranges::none_of(line.substr(0, first_bar), is_cell);
  std::string cells;
  for (const std::string_view word :
       split_words(is_framed ? line.substr(first_bar, last_bar - first_bar) : line, "|,;\"")) {
    cells += word;
  }
  return cells;
}

/// Rules, column numbers and titles are not rows. A row with a slip in it still is one.
bool is_row(std::string_view cells) {
  const auto count = static_cast<std::size_t>(std::ranges::count_if(cells, is_cell));
  const bool is_rule =
      cells.size() != kColumns && cells.find_first_not_of("+-_=") == std::string_view::npos;
  return !is_rule && 2 * count > cells.size();
}

std::vector<Line> rows_in(std::string_view text) {
  std::vector<Line> rows;
  LineReader lines(text);
  while (const std::optional<Line> line = lines.next()) {
    if (is_row(cells_on(line->text))) rows.push_back(*line);
  }
  return rows;
}

void read_row(const Line& line, int row, Board& board) {
  const std::string cells = cells_on(line.text);
  const auto stray = std::ranges::find_if_not(cells, is_cell);
  if (stray != cells.end()) {
    const std::string_view character = first_character(std::string_view(stray, cells.end()));
    throw InputError(join(quote(character), " is not a cell. Use x, o, and . for empty."),
                     line.number);
  }
  if (cells.size() != kColumns) {
    throw InputError(join("A row has ", kColumns, " cells, but this one has ", cells.size(), "."),
                     line.number);
  }
  constexpr std::array<std::string_view, kColumns> kPlaces = {"first", "second", "third",  "fourth",
                                                              "fifth", "sixth",  "seventh"};
  for (int column = 0; column < kColumns; ++column) {
    const char cell = to_lower(cells[column]);
    if (cell != 'x' && cell != 'o') continue;
    if (row > 0 && ((board.x | board.o) & cell_mask(column, row - 1)) == 0) {
      throw InputError(join("The ", cell, " in the ", kPlaces[column],
                            " column floats: the cell beneath it is empty."),
                       line.number);
    }
    (cell == 'x' ? board.x : board.o) |= cell_mask(column, row);
  }
}

void check_counts_and_winners(const Board& board) {
  const int x_count = std::popcount(board.x);
  const int o_count = std::popcount(board.o);
  if (x_count != o_count && x_count != o_count + 1) {
    throw InputError(join("The board has ", x_count, " x and ", o_count,
                          " o. x moves first, so it has as many discs as o, or one more."));
  }
  if (has_four(board.x) && has_four(board.o)) {
    throw InputError("Both sides have four in a line, but a game ends at the first.");
  }
  const bool x_moved_last = x_count > o_count;
  if (has_four(x_moved_last ? board.o : board.x)) {
    throw InputError(
        join(x_moved_last ? "o" : "x", " has four in a line, but the other side has moved since."));
  }
}

/// Looks for an order in which the two sides could have dropped the board's discs by turns.
class Retracer {
 public:
  explicit Retracer(const Board& board) : board_(board) {}

  bool complete() {
    if (game_.occupied() == (board_.x | board_.o)) return true;
    if (!dead_ends_.insert(game_.occupied()).second) return false;
    const Bitboard own = game_.turn() == Player::kX ? board_.x : board_.o;
    for (const Game::Move column : game_.moves()) {
      if ((game_.landing_cell(column) & own) == 0) continue;
      const game::TrialMove<Game> trial(game_, column);
      moves_.push_back(column);
      if (complete()) return true;
      moves_.pop_back();
    }
    return false;
  }

  const std::vector<Game::Move>& moves() const { return moves_; }

 private:
  Board board_;
  Game game_;
  std::vector<Game::Move> moves_;
  std::unordered_set<Bitboard> dead_ends_;
};

std::vector<Game::Move> read_board(const std::vector<Line>& rows) {
  if (rows.size() != kRows) {
    throw InputError(join("A board has ", kRows, " rows, but this one has ", rows.size(), "."),
                     rows.back().number);
  }
  Board board;
  for (int row = 0; row < kRows; ++row) {
    read_row(rows[kRows - 1 - row], row, board);
  }
  check_counts_and_winners(board);
  Retracer retracer(board);
  if (!retracer.complete()) {
    throw InputError(
        "No game leads to this board: the sides cannot have dropped these discs by turns, with any "
        "four made last.");
  }
  return retracer.moves();
}

}  // namespace

std::string write_board(const Game& game) {
  const std::string rule = join('+', std::string(2 * kColumns + 1, '-'), "+\n");
  std::string text = rule;
  for (const std::string& row : game::rows_of(game)) {
    text += '|';
    for (const char cell : row) {
      text += join(' ', cell);
    }
    text += " |\n";
  }
  return text + rule;
}

std::vector<Game::Move> read_position(std::string_view text) {
  if (text.size() > game::kLongestGameText) {
    throw InputError(join("A position may have at most ", game::kLongestGameText, " characters."));
  }
  const std::vector<Line> rows = rows_in(text);
  if (!rows.empty()) return read_board(rows);

  Game game;
  std::vector<Game::Move> moves;
  game::play_moves(game, text, [&](Game::Move move) { moves.push_back(move); });
  return moves;
}

}  // namespace searchlight::connect4
