#pragma once

#include "route/grid/map.hpp"

namespace searchlight::grid {

/// The map with every open cell walled in but those of its largest connected region.
Map largest_region(const Map& map);

/// Two cells that a route joins, as near as may be to the top left and the bottom right corner.
/// On a map that is all wall, the corners themselves.
Ends far_ends(const Map& map);

}  // namespace searchlight::grid
