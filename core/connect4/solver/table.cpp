#include "connect4/solver/table.hpp"

#include <limits>

namespace searchlight::connect4 {

Table::Table(std::size_t bytes)
    : bucket_count_(static_cast<std::uint32_t>(std::clamp<std::size_t>(
          bytes / sizeof(Bucket), 1, std::numeric_limits<std::uint32_t>::max()))),
      buckets_(bucket_count_) {}

void Table::clear() {
  for (Bucket& bucket : buckets_) {
    bucket.costliest.store(kEmpty, std::memory_order_relaxed);
    bucket.newest.store(kEmpty, std::memory_order_relaxed);
  }
}

}  // namespace searchlight::connect4
