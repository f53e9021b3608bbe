#include "push4/engine/tree.hpp"

#include <tuple>

namespace searchlight::push4::engine {
namespace {

/// Top for bottom.
constexpr Bitboard flipped(Bitboard pieces) {
  Bitboard image = 0;
  for (int row = 0; row < kSize; ++row, pieces >>= kRowStride) {
    image = (image << kRowStride) | (pieces & row_mask(0));
  }
  return image;
}

/// Rows for columns.
constexpr Bitboard transposed(Bitboard pieces) {
  Bitboard image = 0;
  for (; pieces != 0; pieces &= pieces - 1) {
    const int bit = std::countr_zero(pieces);
    image |= cell_mask(bit / kRowStride, bit % kRowStride);
  }
  return image;
}

}  // namespace

Tree::Tree(const Game& game) : rules_(game.rules()) {
  if (!rules_.repetition_draws) return;
  // The number of pieces never falls, so positions with fewer than now cannot come again.
  std::array<std::vector<Position>, 2> seen = {{{game.position()}, {}}};
  const std::vector<Position>& earlier = game.earlier_positions();
  for (int back = 1; back <= game.ply(); ++back) {
    const Position& position = earlier[game.ply() - back];
    if (position.piece_count() < game.position().piece_count()) break;
    std::vector<Position>& seen_once = seen[back % 2];
    const bool is_repeat = std::ranges::find(seen_once, position) != seen_once.end();
    (is_repeat ? seen_twice_[back % 2] : seen_once).push_back(position);
  }
}

Position Tree::canonical(const Position& position) const {
  if (!seen_twice_[0].empty() || !seen_twice_[1].empty()) return position;
  Position least = position;
  Position image = position;
  // Flipping and transposing by turns passes through all eight.
  for (int step = 1; step < 8; ++step) {
    const auto reflect = step % 2 == 0 ? flipped : transposed;
    image.mover = reflect(image.mover);
    image.other = reflect(image.other);
    if (std::tie(image.mover, image.other) < std::tie(least.mover, least.other)) least = image;
  }
  return least;
}

}  // namespace searchlight::push4::engine
