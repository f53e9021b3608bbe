#include <algorithm>
#include <cmath>
#include <variant>

#include "tour.hpp"
#include "tour/by_hand/crossover.hpp"
#include "tour/by_hand/dice.hpp"
#include "tour/by_hand/landscape.hpp"
#include "tour/ordinal.hpp"
#include "tour/solve.hpp"

namespace searchlight::wasm {
namespace {

/// Lists that hold a whole order for each move or position grow as n³ or n².
constexpr int kMostListedCities = 300;

Cities few_cities(const Request& request, int most) {
  Cities cities(request);
  if (cities.instance.size() <= most) return cities;
  throw LimitError(
      join("This is worked out for at most ", most, " cities, not ", cities.instance.size(), "."));
}

val with(val base, std::initializer_list<Field> fields) {
  for (const Field& field : fields) {
    base.set(field.name, field.value);
  }
  return base;
}

/// The events of a trace, and their parts.
struct Writer {
  const Cities& cities;
  tour::MoveKind moves = tour::MoveKind::kSwap;

  val path(const tour::Path& written) const {
    return with(cities.priced(written), {{"gap", cities.instance.first_gap(written.order)}});
  }
  val coded(const tour::Path& written) const {
    return with(path(written), {{"code", tour::encode(written.order)}});
  }
  val paths(const std::vector<tour::Path>& list) const {
    return array(list, [&](const tour::Path& each) { return coded(each); });
  }

  val neighbour(const tour::Neighbour& written) const {
    const tour::Move move = written.move;
    const bool has_middle = moves == tour::MoveKind::kOrOpt;
    return with(path(written.path),
                {{"first", move.first},
                 {"last", move.last},
                 {"middle", has_middle ? to_js(tour::OrOpt::middle(move)) : val::null()}});
  }
  val neighbours(const std::vector<tour::Neighbour>& list) const {
    return array(list, [&](const tour::Neighbour& each) { return neighbour(each); });
  }

  val operator()(const tour::Started& event) const {
    return object({{"kind", "start"}, {"paths", paths(event.paths)}, {"restart", event.restart}});
  }

  val operator()(const tour::Climbed& event) const {
    const auto is_chosen = [&](const tour::Neighbour& each) { return each.move == event.move; };
    const auto chosen =
        std::ranges::find_if(event.neighbours, is_chosen) - event.neighbours.begin();
    return object({{"kind", "climb"},
                   {"from", path(event.from)},
                   {"neighbours", neighbours(event.neighbours)},
                   {"verdict", event.verdict},
                   {"chosen", event.move ? to_js(chosen) : val::null()}});
  }

  val operator()(const tour::Widened& event) const {
    return object({{"kind", "round"},
                   {"round", event.round},
                   {"from", paths(event.from)},
                   {"neighbours",
                    array(event.neighbours, [&](const auto& list) { return neighbours(list); })},
                   {"kept", paths(event.kept)}});
  }

  val operator()(const tour::Proposed& event) const {
    return object({{"kind", "propose"},
                   {"from", path(event.from)},
                   {"neighbour", neighbour(event.neighbour)},
                   {"temperature", event.temperature},
                   {"probability", event.probability},
                   {"draw", event.draw},
                   {"accepted", event.accepted}});
  }

  val operator()(const tour::Bred& event) const {
    const auto parent = [](const tour::Chosen& chosen) {
      return object({{"place", chosen.place}, {"drawn", chosen.drawn}});
    };
    return object({{"kind", "breed"},
                   {"parents", array(event.parents, parent)},
                   {"cut", event.cut},
                   {"child", coded(event.child)},
                   {"mutation", event.mutation ? neighbour(*event.mutation) : val::null()}});
  }

  val operator()(const tour::Populated& event) const {
    return object({{"kind", "generation"},
                   {"generation", event.generation},
                   {"paths", paths(event.paths)},
                   {"elites", event.elites}});
  }
};

/// Elites cost no steps, yet each generation lists them all again.
std::uint64_t affordable_steps(const tour::Options& options, int cities) {
  constexpr std::uint64_t kMostPathsListed = 200'000;
  if (options.method != tour::Method::kGenetic) return UINT64_MAX;
  const int children = std::max(1, options.genetic.population - options.genetic.elites);
  return kMostPathsListed / options.genetic.population * children * cities;
}

val trace(const Request& request) {
  constexpr int kMostSteps = 50'000;
  constexpr int kUsualProposals = 100;
  const Cities cities(request);
  const tour::Options options = tour_options(request, cities, tour::Method::kHillClimbing);
  const int usual = options.method == tour::Method::kAnnealing ? kUsualProposals : kMostSteps;
  const auto steps = static_cast<std::uint64_t>(request.integer("steps", 0, kMostSteps, usual));
  Budget budget({.steps = std::min(steps, affordable_steps(options, cities.instance.size()))});
  const tour::Trace traced = tour::trace(cities.instance, options, budget);
  const Writer writer{cities, options.moves};
  const auto event_to_js = [&](const tour::Event& event) { return std::visit(writer, event); };
  const bool cut_short = budget.exhausted() && options.method != tour::Method::kAnnealing;
  return object({{"status", cut_short ? "limit" : "done"},
                 {"events", array(traced.events, event_to_js)},
                 {"best", writer.path(traced.best)}});
}

std::vector<tour::Neighbour> around(const Writer& writer, const tour::Order& order) {
  return tour::with_neighbourhood(writer.moves, [&]<class N>(N /*moves*/) {
    return tour::neighbours_of<N>(writer.cities.instance, order);
  });
}

val neighbours(const Request& request) {
  const Cities cities = few_cities(request, kMostListedCities);
  const Writer writer{cities, request.choice("moves", tour::MoveKind::kSwap)};
  std::vector<tour::Neighbour> list = around(writer, cities.order(request.raw("order")));
  std::erase_if(list, [](const tour::Neighbour& each) { return !each.path.exists(); });
  return array(list, [&](const tour::Neighbour& each) { return cities.priced(each.path); });
}

val inspect(const Request& request) {
  const Cities cities = few_cities(request, tour::kMostTracedCities);
  const tour::Instance& instance = cities.instance;
  const Writer writer{cities, request.choice("moves", tour::MoveKind::kSwap)};
  const tour::Order order = tour::read_partial_order(instance, request.text("typed"));
  const bool is_whole = std::ssize(order) == instance.size();
  std::vector<std::optional<double>> legs(is_whole ? instance.legs()
                                                   : std::max<int>(0, std::ssize(order) - 1));
  for (std::size_t leg = 0; leg < legs.size(); ++leg) {
    const double length = instance.distance(order[leg], order[(leg + 1) % order.size()]);
    if (length != tour::kNoRoad) legs[leg] = length;
  }
  return object(
      {{"order", cities.names(order)},
       {"legs", legs},
       {"whole", is_whole ? writer.coded(instance.priced(order)) : val::null()},
       {"neighbours", is_whole ? writer.neighbours(around(writer, order)) : val::array()}});
}

val decode(const Request& request) {
  const Cities cities(request);
  if (!request.raw("digits").isArray()) throw InputError("digits must be an array of numbers.");
  tour::Code digits;
  for (const val& digit : emscripten::vecFromJSArray<val>(request.raw("digits"))) {
    digits.push_back(
        Request(object({{"A digit", digit}})).integer("A digit", 1, tour::kMostCities));
  }
  return cities.names(tour::decode(tour::checked_code(digits, cities.instance.size())));
}

val encode(const Request& request) {
  return to_js(tour::encode(Cities(request).order(request.raw("order"))));
}

val roll(const Request& request) {
  constexpr int kMostPaths = 100;
  const Cities cities = few_cities(request, tour::kMostTracedCities);
  const Writer writer{cities};
  const auto roll_to_js = [](const tour::Roll& each) {
    return object({{"face", each.face}, {"highest", each.highest}, {"own", each.own}});
  };
  const auto attempts =
      tour::roll_paths(cities.instance, request.integer("paths", 1, kMostPaths, 1),
                       request.text("rolls", ""), request.seed());
  return array(attempts, [&](const tour::Attempt& attempt) {
    return with(writer.coded(attempt.path), {{"rolls", array(attempt.rolls, roll_to_js)}});
  });
}

val crossover(const Request& request) {
  const Cities cities = few_cities(request, kMostListedCities);
  const Writer writer{cities};
  const tour::Path first = cities.instance.priced(cities.order(request.raw("first")));
  const tour::Path second = cities.instance.priced(cities.order(request.raw("second")));
  const auto offspring_to_js = [&](const tour::Offspring& each) {
    return object(
        {{"point", each.point}, {"children", writer.paths({each.children[0], each.children[1]})}});
  };
  const auto offspring = tour::crossovers(cities.instance, first.order, second.order);
  return object(
      {{"parents", writer.paths({first, second})}, {"points", array(offspring, offspring_to_js)}});
}

val landscape(const Request& request) {
  const Cities cities(request);
  const tour::Landscape whole =
      tour::landscape_of(cities.instance, request.choice("moves", tour::MoveKind::kSwap));
  const auto spot_to_js = [&](const tour::Landscape::Spot& spot) {
    return with(cities.priced(spot.path),
                {{"neighbours", spot.neighbours}, {"next", spot.next}, {"basin", spot.basin}});
  };
  return object({{"paths", array(whole.spots, spot_to_js)},
                 {"orders", whole.orders},
                 {"reachBest", whole.reach_best}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(tour_by_hand) {
  expose<trace>("tour_trace");
  expose<neighbours>("tour_neighbours");
  expose<inspect>("tour_inspect");
  expose<decode>("tour_decode");
  expose<encode>("tour_encode");
  expose<roll>("tour_roll");
  expose<crossover>("tour_crossover");
  expose<landscape>("tour_landscape");
}

}  // namespace searchlight::wasm
