#pragma once

#include <string>
#include <string_view>

namespace searchlight::graph {

/// Graph text for a DIMACS shortest-path file (.gr), or an InputError. Nodes are named by their
/// numbers, and comments are kept.
std::string text_from_dimacs(std::string_view dimacs);

}  // namespace searchlight::graph
