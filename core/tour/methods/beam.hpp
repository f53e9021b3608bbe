#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "tour/events.hpp"
#include "tour/options.hpp"
#include "tour/run.hpp"

namespace searchlight::tour {

/// The `width` cheapest among all neighbours of the beam. A path found twice counts once.
template <Neighbourhood N>
std::vector<Path> cheapest_neighbours(Run& run, const std::vector<Path>& beam, int width) {
  std::vector<Path> kept;
  for (const Path& parent : beam) {
    for_each_move<N>(run.instance.size(), [&](Move move) {
      if (!run.budget.spend()) return false;
      const double cost = cost_after<N>(run.instance, parent, move);
      if (cost == kNoRoad || (std::ssize(kept) == width && cost > kept.back().cost)) return true;
      Path path{cost, after<N>(parent.order, move)};
      if (std::ranges::find(kept, path.order, &Path::order) != kept.end()) return true;
      const auto place = std::ranges::upper_bound(kept, path);
      kept.insert(place, std::move(path));
      if (std::ssize(kept) > width) kept.pop_back();
      return true;
    });
  }
  return kept;
}

template <Neighbourhood N>
void beam_search(Run& run, const std::vector<Order>& starts, const BeamOptions& options,
                 auto observe) {
  constexpr int kIdleRounds = 20;
  std::vector<Path> beam = run.starts(starts, options.width);
  observe([&] { return Started{beam}; });
  int last_progress = 0;
  for (int round = 1; round <= options.rounds.value_or(last_progress + kIdleRounds); ++round) {
    std::vector<Path> kept = cheapest_neighbours<N>(run, beam, options.width);
    if (!kept.empty() && kept.front().cost < run.best().cost) {
      run.offer(kept.front());
      last_progress = round;
    }
    if (run.budget.exhausted()) return;
    observe([&] {
      Widened event{round, beam, {}, kept};
      for (const Path& parent : beam) {
        event.neighbours.push_back(neighbours_of<N>(run.instance, parent.order));
      }
      return event;
    });
    if (kept.empty()) return;
    beam = std::move(kept);
    if (run.frame_due()) run.show(beam.front());
  }
}

}  // namespace searchlight::tour
