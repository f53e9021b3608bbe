#include "tour/text/instance_text.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "graph/graph_text.hpp"
#include "graph/name_order.hpp"
#include "tour/text/tsplib.hpp"

namespace searchlight::tour {

Instance read_instance(std::string_view text) {
  return is_tsplib(text) ? read_tsplib(text) : instance_of(graph::read_graph_text(text));
}

Instance instance_of(const graph::Graph& graph) {
  const std::size_t cities = graph.nodes().size();
  if (cities > kMostGraphCities) {
    throw InputError(join("A graph may have at most ", kMostGraphCities, " cities, not ", cities,
                          ". Give more by their coordinates."));
  }
  Instance instance;
  instance.closed = false;
  instance.names.resize(cities);
  const std::vector<std::uint32_t> ranks = graph::alphabetical_ranks(graph);
  Order nodes = instance.listed_order();
  std::ranges::stable_sort(nodes, {}, [&](int node) { return ranks[node]; });
  Order city_of(cities);
  for (City city = 0; city < instance.size(); ++city) {
    const graph::Node& node = graph.node(nodes[city]);
    city_of[nodes[city]] = city;
    instance.names[city] = node.name;
    if (node.at) instance.points.push_back({node.at->x, -node.at->y});
  }
  if (instance.points.size() < cities) instance.points.clear();

  instance.table.assign(cities * cities, kNoRoad);
  const auto add_road = [&](graph::NodeId from, graph::NodeId to, Decimal cost) {
    double& road = instance.table[city_of[from] * cities + city_of[to]];
    road = std::min(road, cost.value());
  };
  for (const graph::Edge& edge : graph.edges()) {
    add_road(edge.from, edge.to, edge.cost);
    if (!edge.one_way) add_road(edge.to, edge.from, edge.cost);
  }
  return instance;
}

}  // namespace searchlight::tour
