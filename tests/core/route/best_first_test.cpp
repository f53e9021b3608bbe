#include <gtest/gtest.h>

#include "input_fault.hpp"
#include "route/graphs.hpp"

namespace searchlight::route {
namespace {

TEST(BestFirst, GrowsTheAssignmentsTreeToWaterloo) {
  const graph::Graph graph = example("waterloo");
  const SearchResult result = run(graph, {.pruning = Pruning::kNone});
  EXPECT_EQ(states(graph, result, result.expanded), "Tor Mis Mil Oak Cam Gue Kit Wat");
  EXPECT_EQ(states(graph, result, result.path), "Tor Mis Mil Gue Kit Wat");
  std::string labels;
  for (const TreeNode& node : result.tree) {
    labels += join(graph.node(node.state).name.substr(0, 3), static_cast<int>(node.f.value()), " ");
  }
  EXPECT_EQ(labels,
            "Tor94 Mis100 Mil110 Oak116 Tor150 Cam124 Gue124 Mis160 Oak155 Ham139 Mil131 Mis142 "
            "Gue152 Ham205 Kit129 Mil202 Cam144 Kit128 Mil194 Wat129 Cam167 Gue174 Wat128 ");
}

TEST(BestFirst, GivesTheTextbookAnswersInRomania) {
  const graph::Graph graph = example("romania");
  EXPECT_EQ(order(graph, {}), "Ara Sib Rim Fag Pit Buc");
  EXPECT_EQ(cost(graph), 418);
  EXPECT_EQ(cost(graph, {.algorithm = Algorithm::kUniformCost}), 418);
  EXPECT_EQ(cost(graph, {.algorithm = Algorithm::kGreedy}), 450);
}

TEST(BestFirst, AStarAndUniformCostEqualDijkstra) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const graph::Graph graph = random_graph(random);
    const double shortest = dijkstra(graph)[*graph.start];
    for (const Ties ties : {Ties::kAlphabetical, Ties::kFifo, Ties::kLifo, Ties::kLowH}) {
      ASSERT_EQ(cost(graph, {.ties = ties}), shortest) << round;
      ASSERT_EQ(cost(graph, {.pruning = Pruning::kCycle, .ties = ties}), shortest) << round;
      ASSERT_EQ(cost(graph, {Algorithm::kUniformCost, Pruning::kClosed, ties}), shortest) << round;
    }
  }
}

TEST(BestFirst, EachTieConventionGivesItsOwnOrder) {
  const graph::Graph graph = small_graph(
      "node B h=1/node C h=1/node D h=2/arc S C 2/arc S D 1/arc S A 3/arc S B 2/arc A G 9");
  const auto order_under = [&](Ties ties) {
    return order(graph, {.ties = ties, .successors = Successors::kListed});
  };
  EXPECT_EQ(order_under(Ties::kAlphabetical), "S A B C D G");
  EXPECT_EQ(order_under(Ties::kFifo), "S C D A B G");
  EXPECT_EQ(order_under(Ties::kLifo), "S B A D C G");
  EXPECT_EQ(order(graph, {Algorithm::kAStar, Pruning::kReached, Ties::kFifo, GoalTest::kExpand,
                          Successors::kReverse}),
            "S D C B A G");
  EXPECT_EQ(order(small_graph("node A h=1/arc S A 1/arc S B 2/arc B G 9"), {.ties = Ties::kLowH}),
            "S B A G");
}

TEST(BestFirst, MakesTheClassicMistakesWhenAskedTo) {
  const graph::Graph inconsistent =
      small_graph("node A h=7/arc S A 1/arc A B 1/arc S B 4/arc B G 6");
  EXPECT_EQ(cost(inconsistent), 8);
  EXPECT_EQ(cost(inconsistent, {.pruning = Pruning::kClosed}), 10);
  const graph::Graph detour = small_graph("edge S G 50/edge S A 4/edge A G 5");
  EXPECT_EQ(cost(detour), 9);
  EXPECT_EQ(cost(detour, {.goal_test = GoalTest::kGenerate}), 50);
  EXPECT_EQ(order(detour, {.goal_test = GoalTest::kGenerate}), "S");
}

TEST(BestFirst, DecimalsTieAsOnPaper) {
  EXPECT_EQ(order(small_graph("arc S A 0.1/arc A B 0.2/arc S C 0.3/arc C G 1"), {}), "S A B C G");
}

TEST(BestFirst, ALoopIsALimitAndADeadEndIsUnreachable) {
  const graph::Graph graph = small_graph("node G/edge S A 1");
  const SearchResult looping = run(graph, {.pruning = Pruning::kNone});
  EXPECT_EQ(looping.status, Status::kLimit);
  EXPECT_EQ(looping.expanded.size(), 10'000U);
  EXPECT_EQ(run(graph).status, Status::kUnreachable);
}

TEST(BestFirst, NeedsAStartAndAGoal) {
  const auto fault = [](const char* text) {
    return input_fault([&] { run(graph::read_graph_text(text)); });
  };
  EXPECT_TRUE(fault("goal A\nnode A").starts_with("0: The graph has no start."));
  EXPECT_TRUE(fault("start A\nnode A").starts_with("0: The graph has no goal."));
}

}  // namespace
}  // namespace searchlight::route
