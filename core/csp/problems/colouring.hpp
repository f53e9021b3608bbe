#pragma once

#include <string_view>

#include "csp/model.hpp"

namespace searchlight::csp {

/// A graph in the DIMACS .col format, to be given the colours 1 to `colours`.
Model read_colouring(std::string_view text, int colours);

/// The states and territories of Australia, with up to kMostMapColours named colours.
Model australia(int colours);
constexpr int kMostMapColours = 4;

}  // namespace searchlight::csp
