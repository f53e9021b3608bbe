#include "tour.hpp"

#include "tour/exact.hpp"
#include "tour/generators.hpp"
#include "tour/layout.hpp"
#include "tour/solve.hpp"

namespace searchlight::wasm {

tour::Order Cities::order(const val& given) const {
  if (given.isString()) return tour::read_order(instance, string_of(given));
  if (!given.isArray()) throw InputError("An order must be an array of the cities' names.");
  std::vector<std::string> listed;
  for (const val& name : emscripten::vecFromJSArray<val>(given)) {
    if (!name.isString()) throw InputError("Each city of an order must be a name, as a string.");
    listed.push_back(string_of(name));
  }
  return tour::order_named(instance, listed);
}

val Cities::names(const tour::Order& order) const {
  for (std::size_t city = names_.size(); city < instance.names.size(); ++city) {
    names_.push_back(to_js(instance.names[city]));
  }
  return array(order, [&](tour::City city) { return names_[city]; });
}

val Cities::priced(const tour::Path& path) const {
  return object(
      {{"order", names(path.order)}, {"cost", path.exists() ? to_js(path.cost) : val::null()}});
}

tour::Options tour_options(const Request& request, const Cities& cities, tour::Method usual) {
  constexpr int kMostRepeats = 1'000'000'000;
  constexpr int kMostPaths = 1000;
  constexpr int kMostSideways = 1000;
  const auto repeats = [&](const char* name) {
    return request.has(name) ? std::optional(request.integer(name, 0, kMostRepeats)) : std::nullopt;
  };
  tour::Options options{.method = request.choice("method", usual), .seed = request.seed()};
  options.moves = request.choice("moves", options.moves);

  auto& [rule, sideways, restarts] = options.climb;
  rule = request.choice("rule", rule);
  sideways = request.integer("sideways", 0, kMostSideways, sideways);
  restarts = repeats("restarts").value_or(restarts);

  options.beam = {request.integer("width", 1, kMostPaths, options.beam.width), repeats("rounds")};

  auto& [schedule, temperature] = options.annealing;
  schedule = request.choice("schedule", schedule);
  if (request.has("temperature")) temperature = request.number("temperature", 0, 1e12);

  auto& [population, crossover, selection, mutation, elites, generations] = options.genetic;
  population = request.integer("population", 2, kMostPaths, population);
  crossover = request.choice("crossover", crossover);
  selection = request.choice("selection", selection);
  mutation = request.number("mutation", 0, 1, mutation);
  elites = request.integer("elites", 0, kMostPaths, elites);
  generations = repeats("generations");

  if (!request.has("starts")) return options;
  if (!request.raw("starts").isArray()) throw InputError("starts must be an array of orders.");
  for (const val& start : emscripten::vecFromJSArray<val>(request.raw("starts"))) {
    options.starts.push_back(cities.order(start));
  }
  return options;
}

namespace {

Budget budget_of(const Request& request) {
  constexpr double kUsualMilliseconds = 1000;
  constexpr double kLargest = 1e15;
  Budget::Limits limits;
  if (request.has("steps")) {
    limits.steps = static_cast<std::uint64_t>(request.number("steps", 0, kLargest));
  }
  if (request.has("ms") || !request.has("steps")) {
    limits.milliseconds = request.number("ms", 0, kLargest, kUsualMilliseconds);
  }
  return Budget(limits);
}

val indexes(const tour::Order& order) {
  return val(emscripten::typed_memory_view(order.size(), order.data())).call<val>("slice");
}

tour::FrameCallback reporter(const Request& request) {
  if (!request.has("onProgress")) return {};
  return [request](const tour::Frame& frame) {
    const val current = indexes(frame.current.order);
    const bool is_best = frame.current.cost == frame.best.cost;
    request.report(object({{"steps", frame.steps},
                           {"ms", frame.milliseconds},
                           {"cost", frame.current.cost},
                           {"cities", current},
                           {"bestCost", frame.best.cost},
                           {"bestCities", is_best ? current : indexes(frame.best.order)}}));
  };
}

val result_to_js(const Cities& cities, const tour::Path& path, const Budget& budget) {
  val result = cities.priced(path);
  result.set("steps", to_js(budget.spent()));
  result.set("ranOut", budget.exhausted());
  return result;
}

val best(const Request& request) {
  Budget budget = budget_of(request);
  const Cities cities(request);
  const auto path = tour::best_path(cities.instance, request.seed(), budget, reporter(request));
  return result_to_js(cities, path, budget);
}

val solve(const Request& request) {
  Budget budget = budget_of(request);
  const Cities cities(request);
  const tour::Options options = tour_options(request, cities, tour::Method::kLinKernighan);
  const auto path = tour::solve(cities.instance, options, budget, reporter(request));
  return result_to_js(cities, path, budget);
}

val exact(const Request& request) {
  const Cities cities(request);
  const tour::Path path = tour::held_karp(cities.instance);
  return path.exists() ? cities.priced(path) : val::null();
}

val bound(const Request& request) {
  const std::optional<tour::Bound> found = tour::lower_bound(Cities(request).instance);
  return found ? object({{"cost", found->cost}, {"exact", found->exact}}) : val::null();
}

val cost(const Request& request) {
  const Cities cities(request);
  const double total = cities.instance.cost(cities.order(request.raw("order")));
  return total == tour::kNoRoad ? val::null() : to_js(total);
}

val describe(const Request& request) {
  const Cities cities(request);
  const tour::Metric metric = cities.instance.metric;
  const std::vector<tour::Point> points = tour::layout_of(cities.instance);
  return object(
      {{"title", cities.instance.title},
       {"names", cities.instance.names},
       {"closed", cities.instance.closed},
       {"globe", metric == tour::Metric::kGeographic || metric == tour::Metric::kGreatCircle},
       {"placed", !cities.instance.points.empty()},
       {"x", numbers(points, [](tour::Point point) { return point.x; })},
       {"y", numbers(points, [](tour::Point point) { return point.y; })}});
}

val generate(const Request& request) {
  return to_js(tour::generate(request.choice("pattern", tour::Pattern::kUniform),
                              request.integer("cities", 1, tour::kMostCities), request.seed()));
}

val read_tour(const Request& request) {
  const Cities cities(request);
  return cities.priced(
      cities.instance.priced(tour::read_tour_file(cities.instance, request.text("file"))));
}

val write_tour(const Request& request) {
  const Cities cities(request);
  return to_js(tour::write_tour_file(cities.instance, cities.order(request.raw("order"))));
}

}  // namespace

EMSCRIPTEN_BINDINGS(tour) {
  expose<best>("tour_best");
  expose<solve>("tour_solve");
  expose<exact>("tour_exact");
  expose<bound>("tour_bound");
  expose<cost>("tour_cost");
  expose<describe>("tour_describe");
  expose<generate>("tour_generate");
  expose<read_tour>("tour_read_tour");
  expose<write_tour>("tour_write_tour");
}

}  // namespace searchlight::wasm
