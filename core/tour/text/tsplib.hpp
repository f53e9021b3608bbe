#pragma once

#include <string_view>

#include "tour/instance.hpp"

namespace searchlight::tour {

/// Whether one of TSPLIB's keywords comes before any statement of graph text, near the top.
bool is_tsplib(std::string_view text);

/// Reads a symmetric TSPLIB problem as docs/tours.md describes it, or throws an InputError.
Instance read_tsplib(std::string_view text);

}  // namespace searchlight::tour
