#include "tour/chained/candidates.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "tour/chained/near_pairs.hpp"
#include "tour/chained/one_tree.hpp"

namespace searchlight::tour::chained {
namespace {

/// The longest edge on the tree's path between two nodes. It is the longest by which Prim's method
/// reached any node after the one and up to the other, so a table of range maxima finds it.
class LongestEdges {
 public:
  explicit LongestEdges(const OneTree& tree)
      : places_(tree.reached.size()), maxima_{tree.entry_weights} {
    for (int place = 0; place < std::ssize(places_); ++place) {
      places_[tree.reached[place]] = place;
    }
    for (std::size_t span = 1; 2 * span <= places_.size(); span *= 2) {
      std::vector<double> doubled(maxima_.back().size() - span);
      for (std::size_t place = 0; place < doubled.size(); ++place) {
        doubled[place] = std::max(maxima_.back()[place], maxima_.back()[place + span]);
      }
      maxima_.push_back(std::move(doubled));
    }
  }

  double between(City a, City b) const {
    const auto [low, high] = std::minmax(places_[a], places_[b]);
    const int level = std::countr_zero(std::bit_floor(static_cast<unsigned>(high - low)));
    return std::max(maxima_[level][low + 1], maxima_[level][high + 1 - (1 << level)]);
  }

 private:
  std::vector<int> places_;
  std::vector<std::vector<double>> maxima_;
};

void sort_by_weight(std::vector<Link>& links) {
  std::ranges::sort(links, {}, [](Link link) { return std::pair(link.weight, link.to); });
}

}  // namespace

void Candidates::add_edges_of(const Order& tour, const Weights& weights) {
  const auto add = [&](City from, City to) {
    if (std::ranges::count(links[from], to, &Link::to) > 0) return;
    links[from].push_back({weights(from, to) + (penalties[from] + penalties[to]), to});
    sort_by_weight(links[from]);
  };
  City previous = tour.back();
  for (const City node : tour) {
    add(previous, node);
    add(node, previous);
    previous = node;
  }
}

Links links_of(const Weights& weights, const std::vector<Pair>& pairs, const Order& tour) {
  Links links(weights.size());
  const auto add = [&](const Pair& pair) {
    links[pair.a].push_back({pair.weight, pair.b});
    links[pair.b].push_back({pair.weight, pair.a});
  };
  std::ranges::for_each(pairs, add);
  City previous = tour.back();
  for (const City node : tour) {
    const bool is_new = std::ranges::count(links[node], previous, &Link::to) == 0;
    if (is_new) add(pair_of(weights, previous, node));
    previous = node;
  }
  return links;
}

Candidates alpha_candidates(Links pool, Budget& budget) {
  constexpr std::size_t kAtEachNode = 5;
  constexpr int kMostRounds = 200;
  constexpr int kMostNodeRounds = 600'000;
  constexpr int kFewestUsefulRounds = 20;
  const int rounds = std::min(kMostRounds, kMostNodeRounds / static_cast<int>(pool.size()));
  std::vector<double> penalties = ascend(pool, rounds < kFewestUsefulRounds ? 0 : rounds, budget);
  const LongestEdges longest(one_tree(pool, penalties));

  std::vector<std::tuple<double, double, City>> ranked;
  for (City node = 0; node < std::ssize(pool); ++node) {
    ranked.clear();
    for (const auto& [length, to] : pool[node]) {
      const double weight = length + (penalties[node] + penalties[to]);
      ranked.emplace_back(weight - longest.between(node, to), weight, to);
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), kAtEachNode));
    pool[node].clear();
    for (const auto& [alpha, weight, to] : ranked) {
      pool[node].push_back({weight, to});
    }
    sort_by_weight(pool[node]);
  }
  return {std::move(penalties), std::move(pool)};
}

Candidates quadrant_candidates(const Weights& weights, const Order& tour) {
  const Nearness nearness{.nearest = 2, .in_each_quadrant = 1};
  Links links = links_of(weights, near_pairs(weights, tour, nearness), tour);
  std::ranges::for_each(links, sort_by_weight);
  return {std::vector<double>(tour.size()), std::move(links)};
}

}  // namespace searchlight::tour::chained
