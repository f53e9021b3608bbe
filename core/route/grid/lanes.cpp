#include "route/grid/lanes.hpp"

namespace searchlight::grid {

Lanes::Lanes(const Map& map, Direction travel) {
  const Cell forward = kOffsets[travel];
  const bool along_rows = forward.y == 0;
  const int length = along_rows ? map.width() : map.height();
  const int count = along_rows ? map.height() : map.width();
  const bool is_reversed = forward.x + forward.y < 0;

  // Each lane has wall before and after it, and a lane of wall lies on either side of the map.
  spacing_ = (length + 2 + 7) / 8 * 8;
  shift_by_x_ = along_rows ? forward.x : spacing_;
  shift_by_y_ = along_rows ? spacing_ : forward.y;
  origin_ = spacing_ + (is_reversed ? length : 1);
  bytes_.resize((count + 2) * spacing_ / 8 + sizeof(std::uint64_t));

  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      const Position position = position_of({x, y});
      const int is_open = map[{x, y}] != kWall ? 1 : 0;
      bytes_[position >> 3] |= static_cast<std::uint8_t>(is_open << (position & 7));
    }
  }
}

}  // namespace searchlight::grid
