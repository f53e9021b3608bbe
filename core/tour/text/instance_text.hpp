#pragma once

#include <string_view>

#include "graph/graph.hpp"
#include "tour/instance.hpp"

namespace searchlight::tour {

/// Graph text, which asks for an open path, or TSPLIB, which asks for a tour; or an InputError.
Instance read_instance(std::string_view text);

/// Of parallel roads the cheapest counts. Loops, h, the start and the goals play no part.
Instance instance_of(const graph::Graph& graph);

}  // namespace searchlight::tour
