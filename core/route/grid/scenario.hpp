#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "route/grid/map.hpp"

namespace searchlight::grid {

/// One line of a Moving AI .scen file.
struct Query {
  Ends ends;
  double length;  ///< As listed. Between two different cells, 0 means that there is no route.
  int line;

  /// Whether a search's answer is the listed one, to the precision that such files have.
  bool agrees_with(std::optional<double> cost) const;
};

/// Refuses a scenario that was made for a map of another size. The map's name is ignored, because
/// the published files often have it wrong.
std::vector<Query> read_scenario(std::string_view text, const Map& map);

}  // namespace searchlight::grid
