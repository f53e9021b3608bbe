#include "shared_solver.hpp"

namespace searchlight::wasm {

std::shared_ptr<connect4::Solver>& current_solver() {
  static auto solver = std::make_shared<connect4::Solver>();
  return solver;
}

}  // namespace searchlight::wasm
