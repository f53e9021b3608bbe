#include "route/grid/generators.hpp"

#include <algorithm>
#include <vector>

#include "base/errors.hpp"
#include "base/fixed_list.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "route/grid/regions.hpp"

namespace searchlight::grid {
namespace {

/// From `first` to `last`, both included.
struct Box {
  Cell first;
  Cell last;
};

/// What lies outside the map is left out.
void fill(Map& map, Box box, Terrain terrain) {
  for (int y = box.first.y; y <= std::min(box.last.y, map.height() - 1); ++y) {
    for (int x = box.first.x; x <= std::min(box.last.x, map.width() - 1); ++x) {
      map[{x, y}] = terrain;
    }
  }
}

/// The thickness of a wall that shows when the whole map is on a screen.
int wall_thickness(const Map& map) {
  return 1 + (std::max(map.width(), map.height()) - 1) / 512;
}

/// A depth-first walk over a lattice of chambers, which opens the wall to each one that it enters.
void carve_maze(Map& map, Random& random) {
  const int corridor = 1 + std::max(map.width(), map.height()) / 72;
  const int pitch = corridor + wall_thickness(map);
  const auto carve_between = [&](Cell a, Cell b) {
    const Cell first{std::min(a.x, b.x), std::min(a.y, b.y)};
    const Cell last{std::max(a.x, b.x) + corridor - 1, std::max(a.y, b.y) + corridor - 1};
    fill(map, {first, last}, kPlain);
  };

  std::vector<Cell> walk = {{0, 0}};
  carve_between(walk[0], walk[0]);
  while (!walk.empty()) {
    FixedList<Cell, 4> unvisited;
    for (const Direction direction : kStraightDirections) {
      const Cell next = walk.back() + pitch * kOffsets[direction];
      if (map.contains(next) && map[next] == kWall) unvisited.push_back(next);
    }
    if (unvisited.empty()) {
      walk.pop_back();
      continue;
    }
    const Cell next = random.pick(unvisited);
    carve_between(walk.back(), next);
    walk.push_back(next);
  }
}

/// Recursive division. It works on a plan in which walls lie on odd rows and columns and doors on
/// even ones, so that no later wall can block a door.
void divide(Map& plan, Box room, Random& random) {
  constexpr int kLongestUndivided = 10;
  constexpr int kSpanPerDoor = 12;
  const Cell span = room.last - room.first;
  if (std::max(span.x, span.y) <= kLongestUndivided) return;

  const bool is_wide = span.x > span.y;
  const Cell across = is_wide ? Cell{1, 0} : Cell{0, 1};
  const Cell along = is_wide ? Cell{0, 1} : Cell{1, 0};
  const int longer = std::max(span.x, span.y);
  const int shorter = std::min(span.x, span.y);

  const Cell first = room.first + (2 * random.between(2, longer / 2 - 3) + 1) * across;
  const Cell last = first + shorter * along;
  fill(plan, {first, last}, kWall);
  for (int door = 0; door <= shorter / kSpanPerDoor; ++door) {
    plan[first + 2 * random.between(0, shorter / 2) * along] = kPlain;
  }
  divide(plan, {room.first, last - across}, random);
  divide(plan, {first + across, room.last}, random);
}

/// Each cell of `small` becomes a square, cut off at the given size.
Map enlarged(const Map& small, int factor, int width, int height) {
  Map large(width, height, kWall);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      large[{x, y}] = small[{x / factor, y / factor}];
    }
  }
  return large;
}

int divided_up(int length, int divisor) {
  return (length + divisor - 1) / divisor;
}

Map rooms(int width, int height, Random& random) {
  const int scale = divided_up(std::max(width, height), 128);
  Map plan(divided_up(width, scale), divided_up(height, scale), kPlain);
  divide(plan, {{0, 0}, {plan.width() - 1, plan.height() - 1}}, random);
  return enlarged(plan, scale, width, height);
}

/// One generation of the cellular automaton: a cell sides with most of its 3×3 block.
Map smoothed(const Map& map) {
  Map next(map.width(), map.height(), kWall);
  const auto open_in_column = [&](int x, int y) {
    return int{map.is_open({x, y - 1})} + int{map.is_open({x, y})} + int{map.is_open({x, y + 1})};
  };
  for (int y = 0; y < map.height(); ++y) {
    int left = 0;
    int middle = open_in_column(0, y);
    for (int x = 0; x < map.width(); ++x) {
      const int right = open_in_column(x + 1, y);
      if (left + middle + right >= 5) next[{x, y}] = kPlain;
      left = middle;
      middle = right;
    }
  }
  return next;
}

/// Smoothed noise. A large cave is a small one enlarged and smoothed again, as often as it takes.
Map caverns(int width, int height, Random& random) {
  constexpr int kLongestNoise = 80;
  constexpr int kOpenPercent = 55;
  constexpr int kGenerations = 3;
  if (std::max(width, height) > kLongestNoise && std::min(width, height) > kLongestNoise / 4) {
    const Map half = caverns(divided_up(width, 2), divided_up(height, 2), random);
    return smoothed(enlarged(half, 2, width, height));
  }
  Map map(width, height, kWall);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (random.below(100) < kOpenPercent) map[{x, y}] = kPlain;
    }
  }
  for (int generation = 0; generation < kGenerations; ++generation) {
    map = smoothed(map);
  }
  return map;
}

Map caves(int width, int height, Random& random) {
  Map map = caverns(width, height, random);
  // Smoothing may close a tiny map altogether.
  const Cell middle{width / 2, height / 2};
  fill(map, {middle - Cell{1, 1}, middle + Cell{1, 1}}, kPlain);
  return largest_region(map);
}

}  // namespace

Map generate(Layout layout, int width, int height, std::uint64_t seed) {
  if (std::min(width, height) < kShortestGeneratedSide ||
      std::max(width, height) > Map::kLongestSide) {
    throw InputError(join("A generated map's sides must be from ", kShortestGeneratedSide, " to ",
                          Map::kLongestSide, " cells."));
  }
  Random random(seed);
  if (layout == Layout::kRooms) return rooms(width, height, random);
  if (layout == Layout::kCaves) return caves(width, height, random);
  Map map(width, height, layout == Layout::kMaze ? kWall : kPlain);
  if (layout == Layout::kMaze) carve_maze(map, random);
  return map;
}

}  // namespace searchlight::grid
