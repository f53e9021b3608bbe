#include "book/book_job.hpp"

#include <utility>

#include "base/budget.hpp"
#include "connect4/solver/search.hpp"

namespace searchlight::connect4 {
namespace {

struct Stopped {};

}  // namespace

BookJob::BookJob(Book book, std::size_t table_bytes) : table_(table_bytes), book_(std::move(book)) {
  for (const Key key : book_.keys(book_.last_ply())) {
    if (!book_.find(Position::from_key(key))) unknown_.push_back(key);
  }
  progress_.left = unknown_.size();
}

void BookJob::work() {
  Table endgame(Tables::kEndgameBytes);
  const auto stop_if_asked = [this](std::uint64_t /*steps*/) {
    if (stopping_) throw Stopped{};
  };
  while (const std::optional<Position> position = take_next()) {
    Budget budget({}, stop_if_asked);
    try {
      const Score score = exact_score(*position, {.main = table_, .endgame = endgame}, budget);
      record(*position, score, budget.spent());
    } catch (const Stopped&) {
      return;
    }
  }
}

BookJob::Progress BookJob::progress() const {
  const std::scoped_lock lock(mutex_);
  return progress_;
}

Book BookJob::snapshot() const {
  std::unique_lock lock(mutex_);
  Book copy = book_;
  lock.unlock();
  copy.back_up();
  return copy;
}

std::optional<Position> BookJob::take_next() {
  const std::scoped_lock lock(mutex_);
  if (stopping_ || taken_ == unknown_.size()) return std::nullopt;
  return Position::from_key(unknown_[taken_++]);
}

void BookJob::record(const Position& position, Score score, std::uint64_t nodes) {
  const std::scoped_lock lock(mutex_);
  book_.set(position, score);
  ++progress_.solved;
  --progress_.left;
  progress_.nodes += nodes;
}

}  // namespace searchlight::connect4
