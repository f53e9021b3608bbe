#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "tour/events.hpp"
#include "tour/options.hpp"
#include "tour/run.hpp"

namespace searchlight::tour {

template <Neighbourhood N, class Observer>
class HillClimbing {
 public:
  HillClimbing(Run& run, const ClimbOptions& options, Observer observe)
      : run_(run), options_(options), observe_(observe) {}

  void search(const std::vector<Order>& starts) {
    for (int restart = 0; restart <= options_.restarts; ++restart) {
      if (restart > 0 && !run_.spend(run_.instance.size())) return;
      path_ = restart == 0 ? run_.starts(starts, 1).front() : run_.random_path();
      observe_([&] { return Started{{path_}, restart}; });
      plateau_.clear();
      while (step()) {
        if (run_.frame_due()) run_.show(path_);
      }
      run_.offer(path_);
    }
  }

 private:
  /// On paper every step reads the list of moves from its top. With more cities than this, first
  /// improvement carries on from the last move instead, or it would spend its time on old ground.
  static constexpr int kMostCitiesOnPaper = 20;

  struct Choice {
    std::optional<Move> move;
    double cost;
  };

  /// False when the climb is over.
  bool step() {
    const Choice choice = choose();
    if (run_.budget.exhausted() && !choice.move) return false;
    const Verdict verdict = !choice.move               ? Verdict::kMinimum
                            : choice.cost < path_.cost ? Verdict::kImproves
                                                       : Verdict::kSideways;
    if (!run_.budget.exhausted()) {
      observe_([&] {
        return Climbed{path_, neighbours_of<N>(run_.instance, path_.order), verdict, choice.move};
      });
    }
    if (!choice.move) return false;
    if (verdict == Verdict::kImproves) plateau_.clear();
    if (verdict == Verdict::kSideways) plateau_.push_back(fingerprint(path_.order));
    N::apply(path_.order, *choice.move);
    path_.cost = choice.cost;
    if (options_.rule == Rule::kFirst && run_.instance.size() > kMostCitiesOnPaper) {
      resume_at_ = *choice.move;
    }
    return true;
  }

  Choice choose() {
    Choice choice{std::nullopt, path_.cost};
    const auto consider = [&](Move move) {
      if (!run_.budget.spend()) return false;
      const double cost = cost_after<N>(run_.instance, path_, move);
      if (cost < choice.cost || (cost == choice.cost && wins_tie(move, choice))) {
        choice = {move, cost};
      }
      return options_.rule == Rule::kSteepest || choice.cost == path_.cost;
    };
    for_each_move<N>(run_.instance.size(), consider, resume_at_);
    return choice;
  }

  /// Equal costs go alphabetically. A sideways move must be allowed, and lead somewhere new.
  bool wins_tie(Move move, const Choice& choice) const {
    const bool sideways = choice.cost == path_.cost;
    if (sideways && std::ssize(plateau_) >= options_.sideways) return false;
    const Order order = after<N>(path_.order, move);
    if (sideways && std::ranges::count(plateau_, fingerprint(order)) > 0) return false;
    return !choice.move || order < after<N>(path_.order, *choice.move);
  }

  static std::uint64_t fingerprint(const Order& order) {
    std::uint64_t bits = 1;
    for (const City city : order) {
      bits = mix_bits(bits + city);
    }
    return bits;
  }

  Run& run_;
  ClimbOptions options_;
  Observer observe_;
  Path path_;
  /// The paths left by sideways moves since the last improvement.
  std::vector<std::uint64_t> plateau_;
  Move resume_at_;
};

}  // namespace searchlight::tour
