#include <gtest/gtest.h>

#include "input_fault.hpp"
#include "tour/by_hand/crossover.hpp"
#include "tour/by_hand/dice.hpp"
#include "tour/by_hand/landscape.hpp"
#include "tour/instances.hpp"
#include "tour/ordinal.hpp"
#include "tour/solve.hpp"

namespace searchlight::tour {
namespace {

using Strings = std::vector<std::string>;

class Assignment : public testing::Test {
 protected:
  Order order(std::string_view typed) const { return read_order(five, typed); }
  std::vector<Event> events(const Options& options) const {
    Budget budget;
    return trace(five, options, budget).events;
  }
  Strings spell(const auto& paths) const {
    Strings words;
    for (const Path& path : paths) {
      words.push_back(spelled(five, path));
    }
    return words;
  }

  Instance five = five_cities();
};

TEST_F(Assignment, HillClimbingTakesTwoStepsFromAbcde) {
  Strings visited;
  for (const Event& event : events({.method = Method::kHillClimbing, .starts = {order("ABCDE")}})) {
    if (const auto* step = std::get_if<Climbed>(&event))
      visited.push_back(spelled(five, step->from));
  }
  EXPECT_EQ(visited, (Strings{"ABCDE 23", "CBADE 19", "CBEDA 15"}));
}

TEST_F(Assignment, TheLandscapeHasALocalMinimum) {
  const Landscape landscape = landscape_of(five, MoveKind::kSwap);
  std::vector<Path> minima;
  for (const Landscape::Spot& spot : landscape.spots) {
    if (landscape.spots[spot.next].path == spot.path) minima.push_back(spot.path);
  }
  EXPECT_EQ(landscape.orders, 120);
  EXPECT_EQ(landscape.spots.size(), 48);
  EXPECT_EQ(spell(minima).front(), "ADEBC 15");
  EXPECT_EQ(std::ranges::count(spell(minima), "BEADC 20"), 1);
}

TEST_F(Assignment, TwoRoundsOfBeamSearch) {
  const std::vector<Event> rounds =
      events({.method = Method::kBeam, .starts = {order("4322"), order("2131")}, .beam = {2, 2}});
  ASSERT_EQ(rounds.size(), 3);
  EXPECT_EQ(spell(std::get<Started>(rounds[0]).paths), (Strings{"DCBEA 23", "BAECD 29"}));
  EXPECT_EQ(spell(std::get<Widened>(rounds[1]).kept), (Strings{"BCDEA 19", "BAEDC 22"}));
  EXPECT_EQ(spell(std::get<Widened>(rounds[2]).kept), (Strings{"BCEDA 18", "DAEBC 19"}));
}

TEST_F(Assignment, CrossoverMayLeaveTheGraph) {
  const std::vector<Offspring> offspring = crossovers(five, order("DCBEA"), order("BAECD"));
  ASSERT_EQ(offspring.size(), 3);
  EXPECT_EQ(spell(offspring[0].children), (Strings{"DAEBC 19", "BDCEA -"}));
  EXPECT_EQ(spell(offspring[1].children), (Strings{"DCEAB 29", "BADEC 21"}));
  EXPECT_EQ(spell(offspring[2].children), (Strings{"DCBAE 27", "BAEDC 22"}));
}

TEST_F(Assignment, RollsAgainADigitTooHighAndACodeThatIsNoPath) {
  for (const std::string_view rolls :
       {"1211 6453262 2131", "12111, 64532621, 21311", "121164532622131"}) {
    const std::vector<Attempt> attempts = roll_paths(five, 2, rolls, 1);
    ASSERT_EQ(attempts.size(), 3) << rolls;
    EXPECT_EQ(spelled(five, attempts[0].path), "ACBDE -");
    EXPECT_EQ(spelled(five, attempts[1].path), "DCBEA 23");
    EXPECT_EQ(attempts[1].rolls.size(), 7);
    EXPECT_EQ(spelled(five, attempts[2].path), "BAECD 29");
  }
  EXPECT_FALSE(roll_paths(five, 2, "4322", 1).back().rolls.front().own);
  EXPECT_EQ(input_fault([&] { roll_paths(five, 1, "47", 1); }),
            "0: The die has faces from 1 to 6, and no 7.");
}

TEST_F(Assignment, ReadsPathsAsPeopleTypeThem) {
  for (const std::string_view typed :
       {"dcbea", "D, C, B, E, A", "D→C -> B–E A", "43221", "4 3 2 2"}) {
    EXPECT_EQ(order(typed), (Order{3, 2, 1, 4, 0})) << typed;
  }
  const auto fault = [&](std::string_view typed) { return input_fault([&] { order(typed); }); };
  EXPECT_EQ(fault("ABCDA"), "0: “A” comes twice.");
  EXPECT_EQ(fault("ABX"), "0: There is no city called “X”.");
  EXPECT_EQ(fault("ABCD"), "0: “E” is left out. A path visits every city once.");
  EXPECT_EQ(fault("1511"), "0: Digit 2 is 5, but 4 cities are left, so it must be from 1 to 4.");

  const Instance towns = read_instance("edge Milton Mississauga\nedge Milton \"New York\"");
  EXPECT_EQ(read_order(towns, "new york, MIL, mis"), (Order{2, 0, 1}));
  EXPECT_EQ(input_fault([&] { read_order(towns, "Mi"); }),
            "0: “Mi” could be “Milton” or “Mississauga”.");
}

TEST(OrdinalCode, AgreesWithPickingFromAList) {
  Random random(1);
  for (int cities = 1; cities <= 40; ++cities) {
    Order unused = seeded_cities(cities, 1).listed_order();
    Code code;
    Order order;
    while (!unused.empty()) {
      code.push_back(random.between(1, static_cast<int>(unused.size())));
      order.push_back(unused[code.back() - 1]);
      unused.erase(unused.begin() + code.back() - 1);
    }
    EXPECT_EQ(decode(code), order);
    EXPECT_EQ(encode(order), code);
  }
}

TEST(Landscape, EachBasinIsWhereHillClimbingEnds) {
  Random random(2);
  for (const MoveKind moves : {MoveKind::kSwap, MoveKind::kTwoOpt, MoveKind::kOrOpt}) {
    const Instance instance = seeded_graph(6, 0.7, moves == MoveKind::kTwoOpt, random);
    const Landscape landscape = landscape_of(instance, moves);
    ASSERT_FALSE(landscape.spots.empty());
    int reach_best = 0;
    for (const Landscape::Spot& spot : landscape.spots) {
      Budget budget;
      const Options options{
          .method = Method::kHillClimbing, .moves = moves, .starts = {spot.path.order}};
      const Path end = solve(instance, options, budget);
      EXPECT_EQ(end, landscape.spots[spot.basin].path);
      reach_best += end.cost == landscape.spots[0].path.cost ? 1 : 0;
    }
    EXPECT_EQ(landscape.reach_best, reach_best);
    EXPECT_EQ(landscape.spots[0].path, cheapest_of_all_orders(instance));
  }
}

TEST(Costs, DecimalsTieAsOnPaper) {
  const Instance instance = read_instance("edge A B 0.1\nedge B C 0.2\nedge A C 0.3");
  EXPECT_EQ(instance.cost({0, 1, 2}), 0.3);
}

}  // namespace
}  // namespace searchlight::tour
