#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "game/deepening.hpp"
#include "game/move_values.hpp"
#include "request.hpp"
#include "values.hpp"

// What the calls that search a game tree have in common.

namespace searchlight::wasm {

constexpr double kMostNodes = 1e15;
constexpr double kUsualMaxNodes = 1e9;
constexpr double kLongestThought = 3'600'000;

inline std::uint64_t max_nodes(const Request& request, double fallback) {
  return static_cast<std::uint64_t>(request.number("maxNodes", 1, kMostNodes, fallback));
}

/// With maxNodes alone no clock is involved, and the same seed gives the same move everywhere.
inline Budget::Limits thinking_limits(const Request& request) {
  const double usual_ms = request.has("maxNodes") ? kLongestThought : 1000;
  return {.steps = max_nodes(request, kMostNodes),
          .milliseconds = request.number("ms", 0, kLongestThought, usual_ms)};
}

/// An exact answer is worth waiting for.
inline Budget::Limits solving_limits(const Request& request) {
  return {.steps = max_nodes(request, kMostNodes),
          .milliseconds = request.number("ms", 0, kLongestThought, kLongestThought)};
}

/// A game as it is usually written: "4453", or "NC WA ND".
template <class G>
std::string moves_text(const std::vector<typename G::Move>& moves) {
  std::string text;
  for (const auto move : moves) {
    const std::string name = G::move_name(move);
    text += join(text.empty() || name.size() == 1 ? "" : " ", name);
  }
  return text;
}

template <class G>
val children_to_js(const game::MoveValues<G>& values) {
  return array(values.children, [](const auto& child) {
    return object({{"move", G::move_name(child.move)}, {"value", child.value}});
  });
}

template <class G>
val choice_to_js(const game::Choice<G>& choice) {
  return object({{"move", G::move_name(choice.move)},
                 {"depth", choice.depth},
                 {"value", choice.value},
                 {"winIn", choice.win_in},
                 {"lossIn", choice.loss_in}});
}

}  // namespace searchlight::wasm
