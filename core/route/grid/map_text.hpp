#pragma once

#include <string>
#include <string_view>

#include "route/grid/map.hpp"

namespace searchlight::grid {

/// Reads a Moving AI .map, in which we also allow `#` for a wall and digits for costly terrain.
/// The header may be left out.
Map read_map(std::string_view text);

std::string write_map(const Map& map);

}  // namespace searchlight::grid
