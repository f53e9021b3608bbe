#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <set>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "graph/graph.hpp"
#include "practice/exercises/exercise.hpp"

namespace searchlight::practice {

// The sanitizers need every path taken, not every seed, and are twenty times as slow.
#ifdef __SANITIZE_ADDRESS__
constexpr int kExercisesOfAKind = 200;
#else
constexpr int kExercisesOfAKind = 1000;
#endif

/// Calls `check(exercise, recipe)` for a thousand, over every level and feature. All must differ,
/// give or take a few, and each must give full marks to its own solution and none to no answer.
void for_a_thousand(const std::vector<Feature>& features, auto generate, auto check) {
  std::set<std::string> texts;
  for (int seed = 0; seed < kExercisesOfAKind && !testing::Test::HasFailure(); ++seed) {
    const Recipe recipe{1 + seed % kLevels, features[seed / kLevels % features.size()]};
    Random random(seed);
    const auto exercise = generate(recipe, random);
    SCOPED_TRACE(join("seed ", seed, ", ", name_of(recipe.feature), ":\n", exercise.text));
    const std::string solution = exercise.pose().solution;
    const Marking marking = exercise.mark(solution);
    EXPECT_EQ(marking.feedback(), "Correct.");
    EXPECT_EQ(marking.marks.earned, marking.marks.out_of);
    EXPECT_EQ(exercise.mark("").marks, (Marks{0, marking.marks.out_of}));
    check(exercise, recipe, solution);
    texts.insert(exercise.text);
  }
  EXPECT_GT(texts.size(), kExercisesOfAKind * 3 / 4);
}

std::string marked(const auto& exercise, std::string_view answer) {
  const Marking marking = exercise.mark(answer);
  return join(marking.marks.earned, "/", marking.marks.out_of, " ", marking.feedback());
}

/// Small whole costs; no two edges cross, and none passes near a node.
inline void expect_readable(const graph::Graph& graph, int dearest) {
  using graph::Point;
  const auto turn = [](Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  };
  const auto at = [&](graph::NodeId node) { return graph.node(node).at.value(); };
  for (const graph::Edge& edge : graph.edges()) {
    const double cost = edge.cost.value();
    EXPECT_TRUE(cost >= 1 && cost <= dearest && cost == static_cast<int>(cost));
    const Point a = at(edge.from);
    const Point b = at(edge.to);
    for (const graph::Edge& other : graph.edges()) {
      const Point c = at(other.from);
      const Point d = at(other.to);
      EXPECT_FALSE(turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0);
    }
    const double length = std::hypot(b.x - a.x, b.y - a.y);
    for (const graph::Node& node : graph.nodes()) {
      const Point c = *node.at;
      const double along = ((c.x - a.x) * (b.x - a.x) + (c.y - a.y) * (b.y - a.y)) / length;
      EXPECT_FALSE(along > 1 && along < length - 1 && std::abs(turn(a, b, c)) / length < 50)
          << node.name;
    }
  }
}

}  // namespace searchlight::practice
