#pragma once

#include <string_view>

#include "csp/model.hpp"

namespace searchlight::csp {

/// 81 cells, on one line or as a grid, with `.` or `0` for a blank. Clues that contradict each
/// other are no error: Model::clashes() points at them.
Model read_sudoku(std::string_view text);

}  // namespace searchlight::csp
