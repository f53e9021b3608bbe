#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <utility>
#include <vector>

#include "tour/events.hpp"
#include "tour/options.hpp"
#include "tour/ordinal.hpp"
#include "tour/run.hpp"

namespace searchlight::tour {

/// Keeps positions `from` up to `to` of the first parent. The other cities follow from there,
/// round the end, in the order in which the second parent has them from there.
inline Order order_crossover(const Order& first, const Order& second, int from, int to) {
  const int cities = static_cast<int>(first.size());
  std::vector<bool> kept(cities);
  for (int position = from; position < to; ++position) {
    kept[first[position]] = true;
  }
  Order child = first;
  int next = to;
  for (int offset = 0; offset < cities; ++offset) {
    const City city = second[(to + offset) % cities];
    if (!kept[city]) child[next++ % cities] = city;
  }
  return child;
}

template <Neighbourhood N, class Observer>
class Genetic {
 public:
  Genetic(Run& run, const GeneticOptions& options, Observer observe)
      : run_(run), options_(options), observe_(observe), cities_(run.instance.size()) {}

  void search(const std::vector<Order>& starts) {
    const int elites = std::min(options_.elites, options_.population - 1);
    const int last = cities_ < 2 ? 0 : options_.generations.value_or(kNoEnd);
    population_ = run_.starts(starts, options_.population);
    for (int generation = 0;; ++generation) {
      std::ranges::sort(population_);
      observe_([&] { return Populated{generation, population_, elites}; });
      if (run_.frame_due()) run_.show(population_.front());
      if (generation == last) return;

      std::vector<Path> next(population_.begin(), population_.begin() + elites);
      while (next.size() < population_.size()) {
        if (!run_.spend(cities_)) return;
        next.push_back(breed());
        run_.offer(next.back());
      }
      population_ = std::move(next);
    }
  }

 private:
  static constexpr int kNoEnd = std::numeric_limits<int>::max();

  Path breed() {
    const std::array<Chosen, 2> parents = {select(), select()};
    const Path& first = population_[parents[0].place];
    const Order& second = population_[parents[1].place].order;
    const std::array<int, 2> cut = choose_cut();
    const Path child = run_.instance.priced(
        options_.crossover == Crossover::kOrder
            ? order_crossover(first.order, second, cut[0], cut[1])
            : decode(one_point_crossover(encode(first.order), encode(second), cut[1])));

    std::optional<Neighbour> mutation;
    if (run_.random.fraction() < options_.mutation) {
      const Move move = random_move<N>(cities_, run_.random);
      mutation = {move, run_.instance.priced(after<N>(child.order, move))};
    }
    observe_([&] { return Bred{parents, cut, child, mutation}; });
    const Path& born = mutation ? mutation->path : child;
    return born.exists() ? born : first;
  }

  std::array<int, 2> choose_cut() {
    // A cut before the last digit of a code, which is always 1, would only copy the first parent.
    if (options_.crossover == Crossover::kOrdinal) {
      return {0, run_.random.between(1, std::max(1, cities_ - 2))};
    }
    const Move stretch = random_move<TwoOpt>(cities_, run_.random);
    return {stretch.first, stretch.last};
  }

  Chosen select() {
    const int size = options_.population;
    if (options_.selection == Selection::kTournament) {
      const std::vector<int> drawn = {run_.random.below(size), run_.random.below(size)};
      return {std::ranges::min(drawn), drawn};
    }
    // A roulette wheel on which fitness is 1 / cost, spun by rejection.
    while (true) {
      const int place = run_.random.below(size);
      if (run_.random.fraction() * population_[place].cost <= population_.front().cost) {
        return {place, {}};
      }
    }
  }

  Run& run_;
  GeneticOptions options_;
  Observer observe_;
  int cities_;
  /// Cheapest first.
  std::vector<Path> population_;
};

}  // namespace searchlight::tour
