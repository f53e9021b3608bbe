#pragma once

#include "tour/instance.hpp"

namespace searchlight::tour {

/// The table for so many cities takes 38 MB, and each further city would double it.
constexpr int kMostExactCities = 18;

/// The cheapest path by Held and Karp's dynamic programme, and among equals the first in
/// alphabetical order. It does not exist if the graph has no path through every city.
Path held_karp(const Instance& instance);

}  // namespace searchlight::tour
