#include "tour/by_hand/landscape.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace searchlight::tour {
namespace {

std::vector<Path> every_path(const Instance& instance) {
  std::vector<Path> paths;
  Order order = instance.listed_order();
  do {
    if (const std::optional<int> gap = instance.first_gap(order)) {
      // No order that begins this way is a path: go to the last of them.
      std::sort(order.begin() + *gap + 2, order.end(), std::greater{});
      continue;
    }
    if (std::ssize(paths) == kMostLandscapePaths) {
      throw LimitError(join("The landscape is drawn for at most ", kMostLandscapePaths,
                            " paths, and this graph has more. Remove a city or some roads."));
    }
    paths.push_back(instance.priced(order));
  } while (std::next_permutation(order.begin(), order.end()));
  std::ranges::sort(paths);
  return paths;
}

}  // namespace

Landscape landscape_of(const Instance& instance, MoveKind moves) {
  if (instance.size() > kMostLandscapeCities) {
    throw LimitError(join("The landscape is drawn for at most ", kMostLandscapeCities,
                          " cities, not ", instance.size(), "."));
  }
  const std::vector<Path> paths = every_path(instance);
  Landscape landscape{{}, 1, 0};
  for (int factor = 2; factor <= instance.size(); ++factor) {
    landscape.orders *= factor;
  }
  for (int place = 0; place < std::ssize(paths); ++place) {
    Landscape::Spot spot{paths[place], {}, place, place};
    const auto around = [&]<class N>(N /*moves*/) {
      return neighbours_of<N>(instance, spot.path.order);
    };
    for (const auto& [move, path] : with_neighbourhood(moves, around)) {
      if (!path.exists()) continue;
      const int other = static_cast<int>(std::ranges::lower_bound(paths, path) - paths.begin());
      spot.neighbours.push_back(other);
      if (path.cost < spot.path.cost) spot.next = std::min(spot.next, other);
    }
    if (spot.next != place) spot.basin = landscape.spots[spot.next].basin;
    if (paths[spot.basin].cost == paths.front().cost) ++landscape.reach_best;
    landscape.spots.push_back(std::move(spot));
  }
  return landscape;
}

}  // namespace searchlight::tour
