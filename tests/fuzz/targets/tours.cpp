#include "target.hpp"
#include "tour/by_hand/dice.hpp"
#include "tour/layout.hpp"
#include "tour/solve.hpp"
#include "tour/text/instance_text.hpp"
#include "tour/text/order_text.hpp"

namespace searchlight::fuzz {
namespace {

void search_cities(std::string_view text) {
  const tour::Instance instance = tour::read_instance(text);
  require(tour::layout_of(instance).size() == instance.names.size(), "every city has a place");
  Budget budget({.steps = 300});
  const tour::Path path = tour::solve(instance, {}, budget);
  require(tour::read_tour_file(instance, tour::write_tour_file(instance, path.order)) == path.order,
          "a tour has every city, and reads back as it was written");
}

/// The text as a typed path, as rolls or as a .tour file, by its first character.
void read_order(std::string_view text) {
  static const tour::Instance instance = tour::read_instance("edge A B\nedge B Cam\nedge Cam Camb");
  if (text.starts_with('#')) {
    require(!tour::roll_paths(instance, 1, text.substr(1), 1).empty(), "a code is rolled");
    return;
  }
  const auto read = text.starts_with('T') ? tour::read_tour_file : tour::read_order;
  require(read(instance, text).size() == instance.names.size(), "an order has every city");
}

const Registration kCities("tour-cities", search_cities);
const Registration kOrder("tour-order", read_order);

}  // namespace
}  // namespace searchlight::fuzz
