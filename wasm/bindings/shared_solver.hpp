#pragma once

#include <memory>

#include "connect4/solver/solver.hpp"

namespace searchlight::wasm {

/// The one solver of an engine, so that all calls share its table. A caller takes a copy of the
/// pointer, so that its search outlives a progress callback that configures another solver.
std::shared_ptr<connect4::Solver>& current_solver();

}  // namespace searchlight::wasm
