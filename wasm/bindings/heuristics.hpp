#pragma once

#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "connect4/threats.hpp"
#include "connect4/trials.hpp"
#include "game/agents.hpp"
#include "push4/threats.hpp"
#include "request.hpp"

// From the `heuristic` of a request, a name or a function, to a heuristic of the core.

namespace searchlight::wasm {

/// The trials come last, in the order of connect4::kTrials.
enum class HeuristicName : std::uint8_t { kZero, kThreeLine, kThreats, kFirstTrial };
constexpr auto names_of(HeuristicName /*tag*/) {
  return names("zero", "three_line", "threats", "trial_1", "trial_2", "trial_3", "trial_4",
               "trial_5");
}

template <class G>
concept IsConnectFour = std::same_as<G, connect4::Game>;

template <class G>
using ThreatTermsOf =
    std::conditional_t<IsConnectFour<G>, connect4::ThreatTerms, push4::ThreatTerms>;

/// The user's function, behind the scorer that src/heuristic.ts has put in its place. A position
/// crosses as a few small integers in one call: to build its arrays from here would take fifty.
template <game::BoardGame G>
class ScriptedHeuristic {
 public:
  explicit ScriptedHeuristic(val scorer) : scorer_(std::move(scorer)) {}

  game::Score operator()(const G& game, game::Player maximiser) const {
    const auto score = [&]<int... Column>(std::integer_sequence<int, Column...>) {
      return scorer_.call<double>("score", G::kHeight, static_cast<int>(game.turn()),
                                  static_cast<int>(game.result()), static_cast<int>(maximiser),
                                  column_code(game, Column)...);
    }(std::make_integer_sequence<int, G::kWidth>{});
    if (std::isnan(score)) throw Interrupted{};
    return score;
  }

 private:
  /// Two bits a cell, with the bottom cell lowest: 1 for x and 2 for o.
  static int column_code(const G& game, int column) {
    const game::Bitboard x = game.pieces(game::Player::kX);
    const game::Bitboard o = game.pieces(game::Player::kO);
    int code = 0;
    for (int row = 0; row < G::kHeight; ++row) {
      const game::Bitboard cell = G::mask_of({column, row});
      code = code * 4 + ((x & cell) != 0 ? 1 : 0) + ((o & cell) != 0 ? 2 : 0);
    }
    return code;
  }

  val scorer_;
};

/// Calls `use` with the request's `heuristic` for the game G. The default is three_line.
template <game::BoardGame G>
auto with_heuristic(const Request& request, auto use) {
  if (request.has("scorer")) {
    return use(game::CustomHeuristic<G>(ScriptedHeuristic<G>(request.raw("scorer"))));
  }
  const auto name = request.choice("heuristic", HeuristicName::kThreeLine);
  if (name == HeuristicName::kZero) return use(game::Zero{});
  if (name == HeuristicName::kThreeLine) return use(game::ThreeLine{});
  if (name == HeuristicName::kThreats) return use(game::SumOfTerms<ThreatTermsOf<G>>{});
  if constexpr (IsConnectFour<G>) {
    const int trial = static_cast<int>(name) - static_cast<int>(HeuristicName::kFirstTrial);
    return use(connect4::kTrials[trial].heuristic);
  } else {
    throw InputError(join(name_of(name), " is a heuristic for Connect Four only."));
  }
}

/// The same behind one type, for calls in which a search compiled for each would not pay.
template <game::BoardGame G>
game::CustomHeuristic<G> any_heuristic(const Request& request) {
  return with_heuristic<G>(request,
                           [](auto evaluate) -> game::CustomHeuristic<G> { return evaluate; });
}

}  // namespace searchlight::wasm
