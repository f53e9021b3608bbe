#include "connect4/book/book.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace searchlight::connect4 {
namespace {

constexpr char kUnknown = '?';
constexpr char kDraw = '=';
constexpr char kSlowestWin = 'A';
constexpr char kSlowestLoss = 'a';
constexpr std::size_t kSymbolsPerLine = 100;
constexpr std::string_view kPreamble =
    "# Connect Four's exact scores, written by build_book. The format is in docs/solver.md.\n";

char symbol_for(Score score) {
  if (score == 0) return kDraw;
  return static_cast<char>(score > 0 ? kSlowestWin + score - 1 : kSlowestLoss - score - 1);
}

std::optional<Score> score_of(char symbol) {
  if (symbol == kDraw) return 0;
  if (symbol >= kSlowestWin && symbol < kSlowestWin + kMaxScore) return symbol - kSlowestWin + 1;
  if (symbol >= kSlowestLoss && symbol < kSlowestLoss + kMaxScore) return kSlowestLoss - symbol - 1;
  return std::nullopt;
}

bool is_symbol(char symbol) {
  return symbol == kUnknown || score_of(symbol).has_value();
}

std::string heading(std::size_t ply) {
  return join("ply ", ply);
}

/// The unfinished positions one move on from these.
std::vector<Key> successors(std::span<const Key> keys) {
  std::vector<Key> next;
  next.reserve(keys.size() * kColumns);
  for (const Key key : keys) {
    const Position position = Position::from_key(key);
    Bitboard moves = position.moves() & ~position.winning_moves();
    for (; moves != 0; moves &= moves - 1) {
      next.push_back(position.after(lowest_cell(moves)).symmetric_key());
    }
  }
  std::ranges::sort(next);
  return {next.begin(), std::unique(next.begin(), next.end())};
}

/// The symbols under each heading.
std::vector<std::string> read_sections(std::string_view text) {
  std::vector<std::string> sections;
  LineReader lines(text);
  while (const std::optional<Line> line = lines.next()) {
    if (line->text.starts_with('#')) continue;
    if (sections.size() <= Book::kLastPly && line->text == heading(sections.size())) {
      sections.emplace_back();
    } else if (!sections.empty() && std::ranges::all_of(line->text, is_symbol)) {
      sections.back() += line->text;
    } else {
      throw InputError("Expected scores, or the heading of the next ply.", line->number);
    }
  }
  if (sections.empty()) throw InputError("The book is empty.");
  return sections;
}

}  // namespace

Book::Book(int last_ply) {
  std::vector<Key> keys = {Position(Game()).symmetric_key()};
  for (int ply = 0; ply <= last_ply; ++ply) {
    if (ply > 0) keys = successors(keys);
    plies_.push_back({.keys = keys, .symbols = std::string(keys.size(), kUnknown)});
  }
}

Book Book::read(std::string_view text) {
  std::vector<std::string> sections = read_sections(text);
  Book book(static_cast<int>(sections.size()) - 1);
  for (std::size_t ply = 0; ply < sections.size(); ++ply) {
    const std::size_t expected = book.plies_[ply].keys.size();
    if (sections[ply].size() != expected) {
      throw InputError(
          join("Ply ", ply, " has ", sections[ply].size(), " scores, and needs ", expected, "."));
    }
    book.plies_[ply].symbols = std::move(sections[ply]);
  }
  return book;
}

std::string Book::write() const {
  std::string text(kPreamble);
  for (std::size_t ply = 0; ply < plies_.size(); ++ply) {
    text += heading(ply) + '\n';
    const std::string& symbols = plies_[ply].symbols;
    for (std::size_t start = 0; start < symbols.size(); start += kSymbolsPerLine) {
      text += symbols.substr(start, kSymbolsPerLine) + '\n';
    }
  }
  return text;
}

std::size_t Book::Ply::index_of(const Position& position) const {
  const auto found = std::ranges::lower_bound(keys, position.symmetric_key());
  assert(found != keys.end() && *found == position.symmetric_key());
  return found - keys.begin();
}

std::optional<Score> Book::find(const Position& position) const {
  if (position.ply() > last_ply()) return std::nullopt;
  const Ply& ply = plies_[position.ply()];
  return score_of(ply.symbols[ply.index_of(position)]);
}

void Book::set(const Position& position, Score score) {
  Ply& ply = plies_[position.ply()];
  ply.symbols[ply.index_of(position)] = symbol_for(score);
}

std::optional<Score> Book::best_of_successors(const Position& position) const {
  if (position.winning_moves() != 0) return win_at(position.ply());
  Score best = -kMaxScore;
  for (Bitboard moves = position.moves(); moves != 0; moves &= moves - 1) {
    const std::optional<Score> reply = find(position.after(lowest_cell(moves)));
    if (!reply) return std::nullopt;
    best = std::max(best, -*reply);
  }
  return best;
}

void Book::back_up() {
  for (int ply = last_ply() - 1; ply >= 0; --ply) {
    for (const Key key : keys(ply)) {
      const Position position = Position::from_key(key);
      if (const std::optional<Score> score = best_of_successors(position)) set(position, *score);
    }
  }
}

}  // namespace searchlight::connect4
