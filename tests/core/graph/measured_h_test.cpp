#include "graph/measured_h.hpp"

#include <gtest/gtest.h>

#include <array>

#include "base/random.hpp"
#include "graph/graph_text.hpp"
#include "input_fault.hpp"

namespace searchlight::graph {
namespace {

TEST(MeasuredH, IsTheStraightLineAtTheScaleOfTheCheapestEdgeRoundedDown) {
  // B to G costs 1 for each 10 of length, and A is 50 from G; C is 67.08 away.
  const Graph graph = read_graph_text(
      "goal G\nnode A at=0,0\nnode B at=30,0\nnode C at=0,100\nnode G at=30,40\n"
      "edge A B 9\nedge B G 4\nedge A C 20");
  EXPECT_EQ(measured_h(graph), (std::vector{Decimal(5), Decimal(4), Decimal(6), Decimal(0)}));
}

TEST(MeasuredH, IsConsistentOnRandomDrawings) {
  constexpr int kNodes = 8;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    Graph graph;
    for (int node = 0; node < kNodes; ++node) {
      graph.node(graph.node_named(join(node))).at = {random.below(9) * 0.7, random.below(3) * 0.7};
    }
    const auto any_node = [&] { return static_cast<NodeId>(random.below(kNodes)); };
    const double divisor = random.pick(std::array{1.0, 10.0, 7.0, 1e9});
    for (int edge = 0; edge < 10; ++edge) {
      graph.add_edge({any_node(), any_node(), Decimal(random.between(1, 30) / divisor), edge < 5});
    }
    graph.goals = {any_node(), any_node()};

    const std::vector<Decimal> h = measured_h(graph);
    ASSERT_EQ(h[graph.goals[0]] + h[graph.goals[1]], Decimal()) << seed;
    for (const Edge& edge : graph.edges()) {
      ASSERT_LE(h[edge.from], edge.cost + h[edge.to]) << seed;
      ASSERT_TRUE(edge.one_way || h[edge.to] <= edge.cost + h[edge.from]) << seed;
    }
  }
}

TEST(MeasuredH, NeedsAGoalAndPositions) {
  EXPECT_EQ(input_fault([] { measured_h(read_graph_text("node A at=0,0")); }),
            "0: h is measured to a goal, so make a node a goal first.");
  EXPECT_EQ(input_fault([] { measured_h(read_graph_text("node A\ngoal A")); }),
            "0: “A” has no position to measure from.");
}

}  // namespace
}  // namespace searchlight::graph
