#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "input_fault.hpp"
#include "tour/exact.hpp"
#include "tour/instances.hpp"
#include "tour/methods/genetic.hpp"
#include "tour/solve.hpp"

namespace searchlight::tour {
namespace {

constexpr std::array kMoveKinds = {MoveKind::kSwap, MoveKind::kTwoOpt, MoveKind::kOrOpt};
constexpr std::array kTracedMethods = {Method::kHillClimbing, Method::kBeam, Method::kAnnealing,
                                       Method::kGenetic};

template <class E>
std::vector<E> events_of(const Instance& instance, const Options& options, std::uint64_t steps) {
  Budget budget({.steps = steps});
  std::vector<E> found;
  for (const Event& event : trace(instance, options, budget).events) {
    if (const E* wanted = std::get_if<E>(&event)) found.push_back(*wanted);
  }
  return found;
}

template <Neighbourhood N>
void expect_true_prices(const Instance& instance) {
  const Path path = instance.priced(instance.listed_order());
  std::set<Order> seen = {path.order};
  for (const Neighbour& neighbour : neighbours_of<N>(instance, path.order)) {
    EXPECT_EQ(cost_after<N>(instance, path, neighbour.move), neighbour.path.cost);
    EXPECT_TRUE(seen.insert(neighbour.path.order).second);
  }
}

TEST(Neighbourhoods, ListEachNeighbourOnceAtItsTrueCost) {
  for (int cities = 1; cities <= 12; ++cities) {
    const Instance instance = seeded_cities(cities, cities);
    expect_true_prices<Swap>(instance);
    expect_true_prices<TwoOpt>(instance);
    expect_true_prices<OrOpt>(instance);
  }
}

TEST(Neighbourhoods, OrOptPutsEveryShortRunEverywhere) {
  const Instance instance = seeded_cities(10, 1);
  std::set<Order> expected;
  for (int length = 1; length <= 3; ++length) {
    for (int from = 0; from + length <= 10; ++from) {
      for (int to = 0; to + length <= 10; ++to) {
        Order order = instance.listed_order();
        const Order run(order.begin() + from, order.begin() + from + length);
        order.erase(order.begin() + from, order.begin() + from + length);
        order.insert(order.begin() + to, run.begin(), run.end());
        if (to != from) expected.insert(order);
      }
    }
  }
  std::set<Order> listed;
  for (const Neighbour& neighbour : neighbours_of<OrOpt>(instance, instance.listed_order())) {
    listed.insert(neighbour.path.order);
  }
  EXPECT_EQ(listed, expected);
}

TEST(HeldKarp, FindsTheFirstOfTheCheapestOrders) {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const int cities = 1 + trial % 7;
    const Instance instance = trial % 3 == 0 ? seeded_cities(cities, trial)
                                             : seeded_graph(cities, 0.55, trial % 3 == 1, random);
    EXPECT_EQ(held_karp(instance), cheapest_of_all_orders(instance)) << trial;
  }
}

TEST(Methods, TracedAndFastRunsAgreeAndReturnPaths) {
  Random random(3);
  for (const Instance& instance : {five_cities(), seeded_cities(1, 1), seeded_cities(2, 1),
                                   seeded_cities(9, 1), seeded_graph(8, 0.6, true, random)}) {
    for (const Method method : kTracedMethods) {
      for (const MoveKind moves : kMoveKinds) {
        const Options options{.method = method, .moves = moves, .climb = {.restarts = 2}};
        Budget fast({.steps = 600});
        Budget traced({.steps = 600});
        const Path path = solve(instance, options, fast);
        EXPECT_EQ(path, trace(instance, options, traced).best);
        EXPECT_TRUE(path.exists() && has_every_city(instance, path.order));
      }
    }
  }
}

TEST(HillClimbing, FirstImprovementTakesTheFirstCheaperNeighbourInTheList) {
  const Options options{.method = Method::kHillClimbing, .climb = {.rule = Rule::kFirst}};
  const std::vector<Climbed> steps = events_of<Climbed>(seeded_cities(10, 4), options, 10'000);
  ASSERT_GT(steps.size(), 3);
  for (const Climbed& step : steps) {
    const auto is_cheaper = [&](const Neighbour& each) { return each.path.cost < step.from.cost; };
    const auto first = std::ranges::find_if(step.neighbours, is_cheaper);
    EXPECT_EQ(step.move,
              first == step.neighbours.end() ? std::nullopt : std::optional(first->move));
  }
}

TEST(HillClimbing, SidewaysMovesAreCountedAndNeverGoBack) {
  const Instance flat = read_instance("edge A B\nedge A C\nedge A D\nedge B C\nedge B D\nedge C D");
  const Options options{.method = Method::kHillClimbing, .climb = {.sideways = 5}};
  const std::vector<Climbed> steps = events_of<Climbed>(flat, options, 10'000);
  std::set<Order> visited;
  for (const Climbed& step : steps) {
    visited.insert(step.from.order);
  }
  EXPECT_EQ(std::ranges::count(steps, Verdict::kSideways, &Climbed::verdict), 5);
  EXPECT_EQ(visited.size(), 6);
  EXPECT_EQ(steps.back().verdict, Verdict::kMinimum);
}

TEST(Beam, KeepsTheCheapestDistinctNeighbours) {
  Random random(5);
  const Options options{.method = Method::kBeam, .beam = {4, 6}};
  const auto rounds = events_of<Widened>(seeded_graph(7, 0.8, false, random), options, 10'000);
  ASSERT_EQ(rounds.size(), 6);
  for (const Widened& round : rounds) {
    std::set<Path> all;
    for (const std::vector<Neighbour>& list : round.neighbours) {
      for (const Neighbour& neighbour : list) {
        all.insert(neighbour.path);
      }
    }
    EXPECT_EQ(round.kept, std::vector<Path>(all.begin(), std::next(all.begin(), 4)));
  }
}

TEST(Annealing, CoolsAndAcceptsAsOftenAsItSays) {
  const Options options{.method = Method::kAnnealing, .annealing = {.temperature = 200}};
  const std::vector<Proposed> proposals = events_of<Proposed>(seeded_cities(12, 1), options, 4000);
  double surplus = 0;
  double variance = 0;
  for (const Proposed& each : proposals) {
    const double rise = each.neighbour.path.cost - each.from.cost;
    EXPECT_DOUBLE_EQ(each.probability, std::min(1.0, std::exp(-rise / each.temperature)));
    surplus += (each.accepted ? 1 : 0) - each.probability;
    variance += each.probability * (1 - each.probability);
  }
  EXPECT_LT(std::abs(surplus), 4 * std::sqrt(variance));
  EXPECT_EQ(proposals.front().temperature, 200);
  EXPECT_NEAR(proposals.back().temperature, 10, 0.1);
}

TEST(Genetic, OrderCrossoverFillsInFromTheSecondCut) {
  EXPECT_EQ(order_crossover({0, 1, 2, 3, 4, 5, 6}, {6, 2, 5, 0, 4, 3, 1}, 2, 4),
            (Order{5, 0, 2, 3, 4, 1, 6}));
}

TEST(Genetic, ElitesKeepTheBestAndSelectionImprovesIt) {
  for (const Crossover crossover : {Crossover::kOrder, Crossover::kOrdinal}) {
    for (const Selection selection : {Selection::kTournament, Selection::kRoulette}) {
      const Options options{
          .method = Method::kGenetic,
          .genetic = {.crossover = crossover, .selection = selection, .generations = 25}};
      const auto generations = events_of<Populated>(seeded_cities(12, 1), options, 50'000);
      ASSERT_EQ(generations.size(), 26);
      const auto best = [](const Populated& each) { return each.paths.front().cost; };
      EXPECT_TRUE(std::ranges::is_sorted(generations, std::greater{}, best));
      EXPECT_LT(best(generations.back()), 0.9 * best(generations.front()));
    }
  }
}

TEST(Methods, SayWhyTheyCannotStart) {
  Budget budget;
  const Instance star = read_instance("edge A B\nedge A C\nedge A D");
  EXPECT_EQ(input_fault([&] { solve(star, {.method = Method::kBeam}, budget); }),
            "0: No path visits every city once: add roads.");
  const Options gap{.method = Method::kHillClimbing, .starts = {{0, 2, 1, 3, 4}}};
  EXPECT_EQ(input_fault([&] { solve(five_cities(), gap, budget); }),
            "0: The start is not a path: no road leads from “A” to “C”.");
}

TEST(Frames, AreTrueToursWhoseBestNeverWorsens) {
  const Instance instance = seeded_cities(60, 1);
  for (const Method method : {Method::kHillClimbing, Method::kBeam, Method::kAnnealing,
                              Method::kGenetic, Method::kLinKernighan}) {
    std::vector<double> bests;
    Budget budget({.steps = 60'000});
    const Path path = solve(instance, {.method = method}, budget, [&](const Frame& frame) {
      EXPECT_EQ(instance.cost(frame.current.order), frame.current.cost);
      EXPECT_EQ(instance.cost(frame.best.order), frame.best.cost);
      bests.push_back(frame.best.cost);
    });
    Budget unwatched({.steps = 60'000});
    EXPECT_EQ(path, solve(instance, {.method = method}, unwatched));
    bests.push_back(path.cost);
    EXPECT_GT(bests.size(), 5);
    EXPECT_TRUE(std::ranges::is_sorted(bests, std::greater{}));
  }
}

}  // namespace
}  // namespace searchlight::tour
