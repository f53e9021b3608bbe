#include <functional>
#include <limits>
#include <map>
#include <utility>

#include "boundary.hpp"
#include "route/grid/generators.hpp"
#include "route/grid/map_text.hpp"
#include "route/grid/regions.hpp"
#include "route/grid/scenario.hpp"
#include "route/grid/trace.hpp"

namespace searchlight::wasm {
namespace {

constexpr int kLargestInt = std::numeric_limits<int>::max();

template <class T>
val typed_array(const T* values, std::size_t count) {
  return val(emscripten::typed_memory_view(count, values)).call<val>("slice");
}

template <class T, class Item>
val column(const std::vector<Item>& items, auto convert) {
  std::vector<T> values;
  values.reserve(items.size());
  for (const Item& item : items) {
    values.push_back(std::invoke(convert, item));
  }
  return typed_array(values.data(), values.size());
}

/// src/grid.ts has made sure that a map is either text, or has its cells in a Uint8Array.
grid::Map map_of(const Request& request) {
  if (request.raw("map").isString()) return grid::read_map(request.text("map"));
  const Request map = request.object("map");
  return {map.integer("width", 1, grid::Map::kLongestSide),
          map.integer("height", 1, grid::Map::kLongestSide),
          emscripten::convertJSArrayToNumberVector<grid::Terrain>(map.raw("cells"))};
}

/// src/grid.ts has made sure that the ends are four integers.
grid::Ends ends_of(const Request& request) {
  const val ends = request.raw("ends");
  return {{ends[0].as<int>(), ends[1].as<int>()}, {ends[2].as<int>(), ends[3].as<int>()}};
}

grid::Movement movement_of(const Request& request) {
  const int directions = request.integer("directions", 4, 8, 8);
  if (directions != 4 && directions != 8) throw InputError("directions must be 4 or 8.");
  const bool cuts_corners = request.flag("cutCorners", false);
  if (directions == 4) return grid::Movement::kFour;
  return cuts_corners ? grid::Movement::kCuttingCorners : grid::Movement::kEight;
}

grid::Options options_of(const Request& request) {
  const grid::Options usual;
  const grid::Movement movement = movement_of(request);
  return {.algorithm = request.choice("algorithm", usual.algorithm),
          .movement = movement,
          .heuristic = request.choice("heuristic", grid::exact_metric(movement)),
          .weight = request.number("weight", 0, grid::kLargestWeight, usual.weight),
          .ties = request.choice("ties", usual.ties)};
}

Budget budget_of(const Request& request) {
  const int expansions = request.integer("maxExpansions", 0, kLargestInt, kLargestInt);
  return request.budget({.steps = static_cast<std::uint64_t>(expansions)});
}

val cell_to_js(grid::Cell cell) {
  return to_js(std::array{cell.x, cell.y});
}

val board_to_js(const grid::Map& map) {
  const val cells = typed_array(map.cells().data(), map.cells().size());
  const grid::Ends ends = grid::far_ends(map);
  return object(
      {{"map", object({{"width", map.width()}, {"height", map.height()}, {"cells", cells}})},
       {"from", cell_to_js(ends.start)},
       {"to", cell_to_js(ends.goal)}});
}

val route_to_js(const grid::Route& route) {
  static_assert(sizeof(grid::Cell) == 2 * sizeof(int));
  const auto* coordinates = reinterpret_cast<const int*>(route.path.data());
  return object({{"status", route.status},
                 {"cost", route.cost},
                 {"path", typed_array(coordinates, 2 * route.path.size())},
                 {"expansions", route.expansions},
                 {"blocked", route.blocked}});
}

val additions_to_js(const std::vector<grid::Addition>& additions, const grid::Map& map) {
  using grid::Addition;
  const auto index_of = [&](const Addition& added) { return map.index_of(added.cell); };
  return object(
      {{"cell", column<int>(additions, index_of)},
       {"g", numbers(additions, [](const Addition& added) { return grid::in_steps(added.g); })},
       {"h", numbers(additions, [](const Addition& added) { return grid::in_steps(added.h); })},
       {"replaces", column<int>(additions, &Addition::replaces)}});
}

val steps_to_js(const std::vector<grid::Expansion>& expansions) {
  using grid::Expansion;
  return object({{"addition", column<int>(expansions, &Expansion::addition)},
                 {"tied", column<int>(expansions, &Expansion::tied)},
                 {"successors", column<int>(expansions, &Expansion::successors)},
                 {"firstChild", column<int>(expansions, &Expansion::first_child)}});
}

std::map<int, grid::Pathfinder>& open_maps() {
  static std::map<int, grid::Pathfinder> maps;
  return maps;
}

val open(const Request& request) {
  static int last_handle = 0;
  open_maps().try_emplace(++last_handle, map_of(request));
  return to_js(last_handle);
}

val close(const Request& request) {
  open_maps().erase(request.raw("handle").as<int>());
  return val::null();
}

val search(const Request& request) {
  const auto opened = open_maps().find(request.raw("handle").as<int>());
  if (opened == open_maps().end()) throw InputError("This map has been closed.");
  Budget budget = budget_of(request);
  return route_to_js(opened->second.find(ends_of(request), options_of(request), budget));
}

val trace(const Request& request) {
  const grid::Options options = options_of(request);
  grid::Pathfinder pathfinder(map_of(request));
  Budget budget = budget_of(request);
  const grid::Trace trace = grid::trace(pathfinder, ends_of(request), options, budget);
  val result = route_to_js(trace.route);
  result.set("overestimate", grid::overestimate_factor(options));
  result.set("cheapest", to_js(trace.cheapest));
  result.set("additions", additions_to_js(trace.additions, pathfinder.map()));
  result.set("steps", steps_to_js(trace.expansions));
  return result;
}

val scenario(const Request& request) {
  const grid::Options options = options_of(request);
  grid::Pathfinder pathfinder(map_of(request));
  const std::vector<grid::Query> queries =
      grid::read_scenario(request.text("scenario"), pathfinder.map());

  std::vector<std::pair<grid::Query, grid::Route>> answers;
  Budget budget({}, [&](std::uint64_t /*steps*/) {
    request.report(object({{"done", answers.size()}, {"total", queries.size()}}));
  });
  for (const grid::Query& query : queries) {
    grid::Route route = pathfinder.find(query.ends, options, budget);
    route.path = std::vector<grid::Cell>();  // Thousands of paths would fill the memory.
    answers.emplace_back(query, std::move(route));
  }
  const double ms = budget.elapsed_milliseconds();

  const val rows = array(answers, [](const auto& answer) {
    const auto& [query, route] = answer;
    return object({{"line", query.line},
                   {"from", cell_to_js(query.ends.start)},
                   {"to", cell_to_js(query.ends.goal)},
                   {"length", query.length},
                   {"cost", route.cost},
                   {"expansions", route.expansions},
                   {"agrees", query.agrees_with(route.cost)}});
  });
  return object({{"queries", rows}, {"ms", ms}});
}

val read(const Request& request) {
  return board_to_js(map_of(request));
}

val write(const Request& request) {
  return to_js(grid::write_map(map_of(request)));
}

val generate(const Request& request) {
  const auto side = [&](const char* name) {
    return request.integer(name, grid::kShortestGeneratedSide, grid::Map::kLongestSide);
  };
  const auto layout = request.choice<grid::Layout>("layout");
  return board_to_js(grid::generate(layout, side("width"), side("height"), request.seed()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(grid) {
  expose<open>("grid_open");
  expose<close>("grid_close");
  expose<search>("grid_search");
  expose<trace>("grid_trace");
  expose<scenario>("grid_scenario");
  expose<read>("grid_read");
  expose<write>("grid_write");
  expose<generate>("grid_generate");
}

}  // namespace searchlight::wasm
