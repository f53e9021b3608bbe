#pragma once

#include "request.hpp"
#include "route/conventions.hpp"
#include "values.hpp"

namespace searchlight::wasm {

constexpr int kMostExpansions = 1'000'000'000;
constexpr double kHeaviestWeight = 1000;

inline route::Conventions route_conventions_of(const Request& request) {
  const route::Conventions usual;
  return {
      .algorithm = request.choice("algorithm", usual.algorithm),
      .pruning = request.has("pruning") ? std::optional(request.choice<route::Pruning>("pruning"))
                                        : std::nullopt,
      .ties = request.choice("ties", usual.ties),
      .goal_test = request.choice("goalTest", usual.goal_test),
      .successors = request.choice("successors", usual.successors),
      .weight = request.has("weight") ? std::optional(request.number("weight", 0, kHeaviestWeight))
                                      : std::nullopt};
}

inline val conventions_to_js(const route::Conventions& conventions) {
  return object({{"algorithm", conventions.algorithm},
                 {"pruning", conventions.pruning_in_force()},
                 {"ties", conventions.ties},
                 {"goalTest", conventions.goal_test_in_force()},
                 {"successors", conventions.successors},
                 {"weight", conventions.weight_in_force()}});
}

}  // namespace searchlight::wasm
