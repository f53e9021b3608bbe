#include "tour/run.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace searchlight::tour {
namespace {

/// Walks on to the unvisited city with the fewest roads left, give or take one, until stuck.
Order cautious_walk(const std::vector<std::vector<City>>& roads, Random& random) {
  const int cities = static_cast<int>(roads.size());
  std::vector<bool> visited(cities);
  const auto is_free = [&](City city) { return !visited[city]; };
  Order order;
  for (City next = random.below(cities); next >= 0;) {
    order.push_back(next);
    visited[next] = true;
    next = -1;
    double fewest = kNoRoad;
    for (const City city : roads[order.back()]) {
      if (visited[city]) continue;
      const auto exits = static_cast<double>(std::ranges::count_if(roads[city], is_free));
      const double blurred = exits + 1.5 * random.fraction();
      if (blurred >= fewest) continue;
      fewest = blurred;
      next = city;
    }
  }
  return order;
}

/// For graphs in which hardly any order is a path.
Path walked_path(const Instance& instance, Random& random) {
  std::vector<std::vector<City>> roads(instance.size());
  std::size_t work = 1;
  for (City from = 0; from < instance.size(); ++from) {
    for (City to = 0; to < instance.size(); ++to) {
      if (from != to && instance.distance(from, to) != kNoRoad) roads[from].push_back(to);
    }
    work += 1 + roads[from].size() * roads[from].size();
  }
  constexpr std::size_t kMostWork = 10'000'000;
  for (std::size_t attempt = 0; attempt <= kMostWork / work; ++attempt) {
    Order order = cautious_walk(roads, random);
    if (std::ssize(order) == instance.size()) return instance.priced(std::move(order));
  }
  throw LimitError("No path through every city turned up to start from. Add roads, or give one.");
}

}  // namespace

Run::Run(const Instance& searched, Budget& allowed, std::uint64_t seed, FrameCallback on_frame)
    : instance(searched), budget(allowed), random(seed), on_frame_(std::move(on_frame)) {}

bool Run::spend(int steps) {
  for (int step = 0; step < steps; ++step) {
    if (!budget.spend()) return false;
  }
  return true;
}

bool Run::look_at_clock() {
  constexpr std::uint64_t kStepsBetweenLooks = 4096;
  constexpr double kMillisecondsBetweenFrames = 100;
  if (budget.spent() >= next_frame_) return true;
  next_look_ = std::min(next_frame_, budget.spent() + kStepsBetweenLooks);
  return budget.elapsed_milliseconds() - last_frame_ms_ >= kMillisecondsBetweenFrames;
}

const Path& Run::best_seen(const Path& current) {
  if (best_.cost < best_seen_.cost) best_seen_ = best_;
  if (current.cost < best_seen_.cost) best_seen_ = current;
  return best_seen_;
}

void Run::show(const Path& current) {
  if (!on_frame_ || !current.exists()) return;
  on_frame_({budget.spent(), budget.elapsed_milliseconds(), current, best_seen(current)});
  last_frame_ms_ = budget.elapsed_milliseconds();
  // A frame costs a copy of the tour, so the steps between two must outweigh that.
  next_frame_ = budget.spent() + std::max<std::uint64_t>(budget.spent() / 12, 4 * instance.size());
  next_look_ = budget.spent() + 1;
}

std::vector<Path> Run::starts(const std::vector<Order>& given, int count) {
  std::vector<Path> paths;
  for (int index = 0; index < count; ++index) {
    const bool is_given = index < std::ssize(given);
    paths.push_back(is_given ? checked_path(instance, given[index]) : random_path());
  }
  offer(std::ranges::min(paths));
  show(std::ranges::min(paths));
  return paths;
}

Path Run::random_path() {
  constexpr int kShuffles = 200;
  Order order = instance.listed_order();
  for (int attempt = 0; attempt < kShuffles; ++attempt) {
    random.shuffle(order);
    if (!instance.first_gap(order)) return instance.priced(std::move(order));
  }
  return walked_path(instance, random);
}

Path checked_path(const Instance& instance, const Order& order) {
  if (const std::optional<int> gap = instance.first_gap(order)) {
    throw InputError(join("The start is not a path: no road leads from ",
                          quote(instance.names[order[*gap]]), " to ",
                          quote(instance.names[order[*gap + 1]]), "."));
  }
  return instance.priced(order);
}

}  // namespace searchlight::tour
