#include <gtest/gtest.h>

#include <algorithm>

#include "input_fault.hpp"
#include "naive_grid.hpp"
#include "route/grid/generators.hpp"
#include "route/grid/map_text.hpp"
#include "route/grid/regions.hpp"
#include "route/grid/scenario.hpp"

namespace searchlight::grid {
namespace {

const std::string kHeader = "type octile\nheight 2\nwidth 3\nmap\n";

std::string map_fault(const std::string& text) {
  return input_fault([&] { read_map(text); });
}

std::string scenario_fault(const std::string& text) {
  return input_fault([&] { read_scenario(text, Map(3, 2, kPlain)); });
}

TEST(GridMapText, OrdinaryVariantsReadAlike) {
  const Map expected(3, 2, {1, 0, 5, 1, 1, 0});
  for (const std::string& text : std::vector<std::string>{
           kHeader + ".@5\n..@\n",
           kHeader + "GT5\nS1W",
           "\xEF\xBB\xBFtype octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@5\r\n..@\r\n\r\n",
           "Type: octile\n\nWIDTH\t3\nHeight = 2\nMap\n  .O5  \n\n..#\n",
           ".#5\n..#",
       }) {
    EXPECT_EQ(read_map(text), expected) << text;
  }
}

TEST(GridMapText, ReadsWhatItWrites) {
  Random random(1);
  for (int round = 0; round < 30; ++round) {
    const Map map = random_map(random, kCostliest);
    EXPECT_EQ(read_map(write_map(map)), map);
  }
}

TEST(GridMapText, FaultsNameTheirCauseAndLine) {
  EXPECT_EQ(map_fault(""), "0: The map has no rows.");
  EXPECT_EQ(map_fault(kHeader + "..."), "5: The map ends after 1 of its 2 rows.");
  EXPECT_EQ(map_fault(kHeader + "...\n...\n..."), "7: The height is 2, but there are more rows.");
  EXPECT_EQ(map_fault(kHeader + "...\n.."), "6: This row has 2 cells, but the map is 3 wide.");
  EXPECT_TRUE(map_fault(kHeader + ".é.").starts_with("5: “é” in column 2 is not a cell."));
  EXPECT_TRUE(map_fault("height 4097").starts_with("1: The height must be a whole number"));
  EXPECT_TRUE(map_fault("version 1\n").starts_with("1: This is a scenario, not a map."));
  EXPECT_EQ(map_fault(std::string(4097, '.')), "1: A map's sides can be at most 4096 cells.");
}

TEST(GridScenario, ReadsTabsSpacesAndNamesWithSpaces) {
  const std::vector<Query> queries = read_scenario(
      "version 1.0\r\n0\ta.map\t3\t2\t0\t0\t2\t1\t2.41421\r\n\r\n1 my maps/a.map 3 2 1 1 0 0 0",
      Map(3, 2, kPlain));
  ASSERT_EQ(queries.size(), 2U);
  EXPECT_EQ(queries[0].ends.goal, (Cell{2, 1}));
  EXPECT_EQ(queries[1].ends.start, (Cell{1, 1}));
  EXPECT_EQ(queries[1].line, 4);

  EXPECT_TRUE(queries[0].agrees_with(1 + std::sqrt(2.0)));
  EXPECT_FALSE(queries[0].agrees_with(2.44));
  EXPECT_FALSE(queries[0].agrees_with(std::nullopt));
  EXPECT_TRUE(queries[1].agrees_with(std::nullopt));
  EXPECT_FALSE(queries[1].agrees_with(1));
}

TEST(GridScenario, FaultsNameTheirCauseAndLine) {
  EXPECT_EQ(scenario_fault("version 1\n"), "0: The scenario has no queries.");
  EXPECT_TRUE(scenario_fault("version 1\n0 a 3 2 0 0").starts_with("2: A query has 9 fields"));
  EXPECT_TRUE(scenario_fault("0 a 9 9 0 0 1 1 1").starts_with("1: This query is for a 9×9 map"));
  EXPECT_EQ(scenario_fault("0 a 3 2 0 0 1 2 1"), "1: The goal (1, 2) is outside the map.");
  EXPECT_EQ(scenario_fault("0 a 3 2 x 0 1 1 1"),
            "1: The start's x must be a whole number, not “x”.");
  EXPECT_TRUE(scenario_fault("0 a 3 2 0 0 1 1 far").starts_with("1: The length must be a number"));
}

TEST(GridRegions, EndsLieInTheLargestRegion) {
  const Map map = read_map(".@...\n@@.3.\n.@..@");
  EXPECT_EQ(largest_region(map), read_map("@@...\n@@.3.\n@@..@"));
  EXPECT_EQ(far_ends(map).start, (Cell{2, 0}));
  EXPECT_EQ(far_ends(map).goal.x + far_ends(map).goal.y, 5);
  EXPECT_EQ(far_ends(Map(2, 2, kWall)).goal, (Cell{1, 1}));
}

TEST(GridGenerators, EveryOpenCellCanBeReached) {
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    Random random(seed);
    const auto layout = static_cast<Layout>(seed % 3);
    const int longest = seed < 84 ? 50 : 200;
    const Map map = generate(layout, random.between(5, longest), random.between(5, longest), seed);
    const auto distances = naive_distances(map, Movement::kFour, far_ends(map).start);
    const auto walls = std::ranges::count(map.cells(), kWall);
    EXPECT_EQ(std::ranges::count(distances, kNoRoute), walls) << seed;
    EXPECT_LT(walls, std::ssize(map.cells())) << seed;
  }
}

TEST(GridGenerators, AMazeIsATree) {
  // 16×11 chambers, and one opening fewer than that between them.
  const Map maze = generate(Layout::kMaze, 31, 21, 5);
  EXPECT_EQ(std::ranges::count(maze.cells(), kPlain), 2 * 16 * 11 - 1);
}

TEST(GridGenerators, TheSeedDecides) {
  for (const Layout layout : {Layout::kMaze, Layout::kRooms, Layout::kCaves}) {
    EXPECT_EQ(generate(layout, 40, 30, 1), generate(layout, 40, 30, 1));
    EXPECT_NE(generate(layout, 40, 30, 1), generate(layout, 40, 30, 2));
  }
}

}  // namespace
}  // namespace searchlight::grid
