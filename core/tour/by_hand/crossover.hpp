#pragma once

#include <array>
#include <vector>

#include "tour/instance.hpp"

namespace searchlight::tour {

/// The two children of one-point crossover on ordinal codes. The first begins as the first parent.
struct Offspring {
  int point;
  std::array<Path, 2> children;
};

/// At each point after which the codes can still differ.
std::vector<Offspring> crossovers(const Instance& instance, const Order& first,
                                  const Order& second);

}  // namespace searchlight::tour
