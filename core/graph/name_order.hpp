#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "graph/graph.hpp"

namespace searchlight::graph {

/// A key whose bytewise order is the alphabetical order of names: letter case and the accents of
/// Latin letters are ignored, and numbers go by value, so that n2 comes before n10. No locale is
/// consulted, so the order is the same everywhere.
std::string alphabetical_key(std::string_view name);

/// That of each node.
std::vector<std::string> alphabetical_keys(const Graph& graph);

/// Each node's place in alphabetical order. Names with the same key share a place.
std::vector<std::uint32_t> alphabetical_ranks(const Graph& graph);

}  // namespace searchlight::graph
