#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/solver/position.hpp"
#include "connect4/solver/score.hpp"

namespace searchlight::connect4 {

/// The scores of the unfinished positions of the first few moves, mirror images merged. Any of
/// them may be unknown, so a book can be used and saved while it is still being built.
///
/// Its text holds no keys: writer and reader both list the positions in order of key, and the text
/// gives a character for each. See docs/solver.md.
class Book {
 public:
  static constexpr int kLastPly = 8;

  /// Every position through `last_ply` moves, with no score yet.
  explicit Book(int last_ply = kLastPly);

  /// Throws an InputError if the text is not a book.
  static Book read(std::string_view text);
  std::string write() const;

  /// The book that is compiled into the library. It is read on the first call.
  static const Book& built_in();

  int last_ply() const { return static_cast<int>(plies_.size()) - 1; }
  /// The symmetric keys of the positions after so many moves, in rising order.
  std::span<const Key> keys(int ply) const { return plies_[ply].keys; }

  std::optional<Score> find(const Position& position) const;
  /// The position must be one of the book's.
  void set(const Position& position, Score score);

  /// Scores each earlier position whose successors are all known.
  void back_up();

 private:
  struct Ply {
    std::vector<Key> keys;
    std::string symbols;  ///< One for each key, as in the text.

    std::size_t index_of(const Position& position) const;
  };

  std::optional<Score> best_of_successors(const Position& position) const;

  std::vector<Ply> plies_;
};

}  // namespace searchlight::connect4
