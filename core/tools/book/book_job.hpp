#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "connect4/book/book.hpp"
#include "connect4/solver/table.hpp"

namespace searchlight::connect4 {

/// Solves the unknown positions of a book's last ply, on any number of threads. They are taken in
/// the book's order, in which neighbours differ by a few discs, and all share one table: much of
/// one position's search is then already done by those before it.
class BookJob {
 public:
  struct Progress {
    std::size_t solved = 0;  ///< By this job.
    std::size_t left = 0;
    std::uint64_t nodes = 0;
  };

  BookJob(Book book, std::size_t table_bytes);

  /// Solves positions until none is left or stop() is called. Each thread calls it once.
  void work();
  /// Makes the threads drop the positions they are at.
  void stop() { stopping_ = true; }

  Progress progress() const;
  /// The book so far, with its scores backed up.
  Book snapshot() const;

 private:
  std::optional<Position> take_next();
  void record(const Position& position, Score score, std::uint64_t nodes);

  Table table_;
  std::atomic<bool> stopping_ = false;

  mutable std::mutex mutex_;  ///< Guards all below.
  Book book_;
  std::vector<Key> unknown_;
  std::size_t taken_ = 0;
  Progress progress_;
};

}  // namespace searchlight::connect4
