#pragma once

#include <algorithm>
#include <string>

#include "base/random.hpp"
#include "base/text.hpp"
#include "tour/generators.hpp"
#include "tour/text/instance_text.hpp"
#include "tour/text/order_text.hpp"

namespace searchlight::tour {

inline Instance five_cities() {
  return read_instance(
      "edge A B 9\nedge A D 3\nedge A E 5\nedge B C 6\n"
      "edge B E 5\nedge C D 7\nedge C E 8\nedge D E 1\n");
}

/// Such as "ABCDE 23", or "DBCAE -" if that is not a path.
inline std::string spelled(const Instance& instance, const Path& path) {
  std::string text;
  for (const City city : path.order) {
    text += instance.names[city];
  }
  return join(text, ' ', path.exists() ? join(static_cast<int>(path.cost)) : "-");
}

inline Instance seeded_cities(int cities, std::uint64_t seed, Pattern pattern = Pattern::kUniform) {
  return read_instance(generate(pattern, cities, seed));
}

/// A graph in which each road exists with this chance, with few different costs and so many ties.
inline Instance seeded_graph(int cities, double density, bool one_way, Random& random) {
  std::string text;
  for (int from = 0; from < cities; ++from) {
    text += join("node c", from, '\n');
    for (int to = 0; to < (one_way ? cities : from); ++to) {
      if (random.fraction() >= density) continue;
      text += join(one_way ? "arc c" : "edge c", from, " c", to, ' ', random.between(1, 9), '\n');
    }
  }
  return read_instance(text);
}

inline Path cheapest_of_all_orders(const Instance& instance) {
  Path best;
  Order order = instance.listed_order();
  do {
    if (instance.cost(order) < best.cost) best = instance.priced(order);
  } while (std::next_permutation(order.begin(), order.end()));
  return best;
}

inline bool has_every_city(const Instance& instance, Order order) {
  std::ranges::sort(order);
  return order == instance.listed_order();
}

}  // namespace searchlight::tour
