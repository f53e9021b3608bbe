#include "tour/solve.hpp"

#include <utility>

#include "tour/chained/chained.hpp"
#include "tour/exact.hpp"
#include "tour/methods/annealing.hpp"
#include "tour/methods/beam.hpp"
#include "tour/methods/genetic.hpp"
#include "tour/methods/hill_climbing.hpp"

namespace searchlight::tour {
namespace {

/// Up to here the exact method takes a few milliseconds.
constexpr int kMostInstantCities = 14;
/// A graph may have so few paths that only the exact method finds one, which is worth a wait.
constexpr int kMostExactGraphCities = 16;

Path existing(Path path) {
  if (!path.exists()) throw InputError("No path visits every city once: add roads.");
  return path;
}

void refuse_what_cannot_be_searched(const Instance& instance, const Options& options) {
  if (!instance.closed && instance.size() <= kMostInstantCities) existing(held_karp(instance));
  constexpr int kMostHeldCities = 10'000'000;
  const int paths = options.method == Method::kGenetic ? options.genetic.population
                    : options.method == Method::kBeam  ? options.beam.width
                                                       : 1;
  if (paths > kMostHeldCities / instance.size()) {
    throw InputError(join("At most ", kMostHeldCities / instance.size(), " tours of ",
                          instance.size(), " cities fit in memory, not ", paths, "."));
  }
}

template <class Observer>
void search_neighbours(Run& run, const Options& options, Observer observe) {
  with_neighbourhood(options.moves, [&]<Neighbourhood N>(N /*moves*/) {
    switch (options.method) {
      case Method::kHillClimbing:
        return HillClimbing<N, Observer>(run, options.climb, observe).search(options.starts);
      case Method::kBeam:
        return beam_search<N>(run, options.starts, options.beam, observe);
      case Method::kAnnealing:
        return anneal<N>(run, options.starts, options.annealing, observe);
      default:
        return Genetic<N, Observer>(run, options.genetic, observe).search(options.starts);
    }
  });
}

}  // namespace

Path solve(const Instance& instance, const Options& options, Budget& budget,
           FrameCallback on_frame) {
  refuse_what_cannot_be_searched(instance, options);
  Run run(instance, budget, options.seed, std::move(on_frame));
  if (options.method == Method::kLinKernighan) {
    chained_lin_kernighan(run, options.starts);
  } else {
    search_neighbours(run, options, Silent{});
  }
  if (!run.best().exists()) {
    throw LimitError("No path through every city was found within the budget. There may be none.");
  }
  return instance.priced(run.best().order);  // Afresh, without the rounding of many changes.
}

Path best_path(const Instance& instance, std::uint64_t seed, Budget& budget,
               FrameCallback on_frame) {
  if (instance.size() <= (instance.closed ? kMostInstantCities : kMostExactGraphCities)) {
    return existing(held_karp(instance));
  }
  return solve(instance, {.seed = seed}, budget, std::move(on_frame));
}

Trace trace(const Instance& instance, const Options& options, Budget& budget) {
  if (instance.size() > kMostTracedCities) {
    throw InputError(join("Steps are listed for at most ", kMostTracedCities, " cities, not ",
                          instance.size(), "."));
  }
  if (options.method == Method::kLinKernighan) {
    throw InputError("Lin-Kernighan search has no list of steps. Choose another method.");
  }
  refuse_what_cannot_be_searched(instance, options);
  Run run(instance, budget, options.seed);
  Trace recorded;
  search_neighbours(run, options, Recorder{recorded.events});
  recorded.best = run.best();
  return recorded;
}

std::optional<Bound> lower_bound(const Instance& instance) {
  constexpr int kMostBoundedCities = 5'000;
  if (instance.size() <= kMostExactCities) return Bound{existing(held_karp(instance)).cost, true};
  if (!instance.closed || instance.size() > kMostBoundedCities) return std::nullopt;
  return Bound{one_tree_bound(instance), false};
}

}  // namespace searchlight::tour
