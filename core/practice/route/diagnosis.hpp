#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "graph/graph.hpp"
#include "route/conventions.hpp"
#include "route/graph_search.hpp"

namespace searchlight::practice {

using Order = std::vector<graph::NodeId>;

/// In an order, an entry that is no state of the graph.
constexpr graph::NodeId kNoState = std::numeric_limits<graph::NodeId>::max();

/// The search that a student was asked to do.
struct SearchTask {
  const graph::Graph& graph;
  route::Conventions conventions;
  std::optional<std::uint64_t> max_expansions = std::nullopt;  ///< Else the search's usual limit.

  std::uint64_t expansion_limit() const {
    return max_expansions.value_or(route::default_max_expansions(graph, conventions));
  }
};

/// Other conventions, and how far they bear an order out.
struct Explanation {
  enum class Extent : std::uint8_t {
    kWhole,
    kWholeAndGoal,  ///< The order also ends with the goal, which they test on generation.
    kBeginning,
  };

  route::Conventions conventions;
  int changes;  ///< The number of options in which they differ from those asked for.
  Extent extent;
  std::size_t entries;  ///< Of the order, that they give.
};

struct OrderCheck {
  /// The index of the first wrong, missing or extra entry.
  std::optional<std::size_t> first_wrong;
  /// All that give the whole order, or more of it than those asked for do. The nearest are first.
  std::vector<Explanation> explanations;
};

Order order_of(const route::SearchResult& result);

/// Holds the order against every algorithm under every convention. Each search is a step of the
/// budget.
OrderCheck check_order(const SearchTask& task, const Order& order, Budget& budget);

/// The few explanations worth telling, the likeliest first. Of hundreds of searches some agree with
/// any order for a step or two, so each further change has to earn its place by explaining more.
std::vector<Explanation> likeliest(const route::Conventions& asked, const OrderCheck& check);

}  // namespace searchlight::practice
