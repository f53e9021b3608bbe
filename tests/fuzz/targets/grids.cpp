#include "route/grid/map_text.hpp"
#include "route/grid/pathfinder.hpp"
#include "route/grid/scenario.hpp"
#include "target.hpp"

namespace searchlight::fuzz {
namespace {

void search_map(std::string_view text) {
  grid::Pathfinder pathfinder(grid::read_map(text));
  const grid::Map& map = pathfinder.map();
  require(grid::read_map(grid::write_map(map)) == map, "a map reads back as it was written");

  const grid::Ends corners{{0, 0}, {map.width() - 1, map.height() - 1}};
  Budget budget;
  const grid::Route stepped = pathfinder.find(corners, {}, budget);
  const grid::Route jumped =
      pathfinder.find(corners, {.algorithm = grid::Algorithm::kJumpPoints}, budget);
  require(stepped.path.size() == jumped.path.size(), "A* and jump points agree");
}

void read_scenario(std::string_view text) {
  const grid::Map map(8, 6, grid::kPlain);
  for (const grid::Query& query : grid::read_scenario(text, map)) {
    require(map.contains(query.ends.start) && map.contains(query.ends.goal),
            "a query lies on the map");
  }
}

const Registration kMap("grid-map", search_map);
const Registration kScenario("grid-scenario", read_scenario);

}  // namespace
}  // namespace searchlight::fuzz
