#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "boundary.hpp"
#include "connect4/trial_match.hpp"
#include "estimate.hpp"
#include "game/match.hpp"
#include "game/move_values.hpp"
#include "game/random_game.hpp"
#include "game_search.hpp"
#include "games.hpp"
#include "heuristics.hpp"

namespace searchlight::wasm {
namespace {

constexpr int kMostGames = 100'000;
constexpr int kMostScoredGames = 100'000'000;
constexpr int kLastGameIndex = 1'000'000'000;
constexpr int kLongestGame = 10'000;
constexpr int kMostTestPositions = 1000;
constexpr double kMillisecondsBetweenReports = 100;

enum class AgentKind : std::uint8_t { kRandom, kFirst, kMinimax };
constexpr auto names_of(AgentKind /*tag*/) {
  return names("random", "first", "minimax");
}

template <class G>
game::Agent<G> read_agent(const Request& agent) {
  const auto kind = agent.choice<AgentKind>("kind");
  if (kind == AgentKind::kRandom) return game::RandomAgent{};
  if (kind == AgentKind::kFirst) return game::FirstMoveAgent{};
  const int depth = agent.integer("depth", 1, game::kDeepestAgent);
  const auto pruning = agent.choice("pruning", game::Pruning::kAlphaBeta);
  return with_heuristic<G>(agent, [&]<class H>(const H& evaluate) -> game::Agent<G> {
    return game::MinimaxAgent<G, H>(depth, evaluate, pruning);
  });
}

template <class G>
game::Match<G> read_match(const Request& request, const G& start) {
  const std::vector<Request> agents = request.objects("agents");
  if (agents.size() != 2)
    throw InputError(join("A match needs 2 agents, not ", agents.size(), "."));
  const game::Match<G> usual{};
  return {.agents = {read_agent<G>(agents[0]), read_agent<G>(agents[1])},
          .games = request.integer("games", 0, kMostGames),
          .first_game = request.integer("firstGame", 0, kLastGameIndex, usual.first_game),
          .seed = request.seed(),
          .starter = request.choice("starter", usual.starter),
          .random_plies = request.integer("randomPlies", 0, kLongestGame, usual.random_plies),
          .max_plies = request.integer("maxPlies", 1, kLongestGame, usual.max_plies),
          .start = start};
}

val effort_to_js(const game::Effort& effort) {
  return object({{"moves", effort.moves}, {"nodes", effort.nodes}, {"ms", effort.milliseconds}});
}

template <class G>
val totals_to_js(const game::MatchReport<G>& report) {
  return object({{"wins", report.wins}, {"draws", report.draws}, {"losses", report.losses}});
}

template <class G>
val details_to_js(const game::MatchReport<G>& report, std::size_t first_record) {
  const auto record_to_js = [](const game::GameRecord<G>& record) {
    return object({{"index", record.index},
                   {"starter", record.starter},
                   {"moves", moves_text<G>(record.moves)},
                   {"outcome", record.outcome},
                   {"capped", record.capped}});
  };
  val details = totals_to_js(report);
  details.set("efforts", array(report.efforts, effort_to_js));
  details.set("records", array(std::span(report.records).subspan(first_record), record_to_js));
  return details;
}

/// Tells `onSearching` that the search goes on, however long one game may take.
Budget match_budget(const Request& request, Budget::Limits limits) {
  if (!request.has("onSearching")) return Budget(limits);
  return Budget(limits, [callback = request.raw("onSearching")](std::uint64_t /*steps*/) {
    call_back(callback);
  });
}

/// Plays the request's match, and returns `describe(report, whether a limit stopped it)`.
val with_match_played(const Request& request, auto describe) {
  const double milliseconds = request.number("ms", 0, kLongestThought, kLongestThought);
  Budget budget = match_budget(
      request, {.steps = max_nodes(request, kMostNodes), .milliseconds = milliseconds});
  return with_position(request, [&]<class G>(const G& start) {
    std::size_t reported = 0;
    double reported_at = 0;
    const auto report_new_games = [&](const game::MatchReport<G>& report) {
      if (budget.elapsed_milliseconds() < reported_at + kMillisecondsBetweenReports) return;
      request.report(details_to_js(report, std::exchange(reported, report.records.size())));
      reported_at = budget.elapsed_milliseconds();
    };
    const auto report = game::play_match<G>(read_match(request, start), budget, report_new_games);
    return describe(report, budget.exhausted());
  });
}

val match(const Request& request) {
  return with_match_played(request, [](const auto& report, bool stopped) {
    if (stopped) {
      throw LimitError(
          join("The match reached its limit after ", report.records.size(), " games."));
    }
    return totals_to_js(report);
  });
}

val match_report(const Request& request) {
  return with_match_played(request, [](const auto& report, bool stopped) {
    val details = details_to_js(report, 0);
    details.set("status", to_js(stopped ? "limit" : "finished"));
    return details;
  });
}

val score(const Request& request) {
  const auto count = [&](const char* name) { return request.integer(name, 0, kMostScoredGames); };
  return estimate_to_js(estimate_score(count("wins"), count("draws"), count("losses")));
}

template <class G>
val term_to_js(const game::ExplainedTerm& explained) {
  const auto evidence_to_js = [](game::Evidence found) {
    return object({{"count", found.count}, {"cells", cells_to_js(game::cells_of<G>(found.cells))}});
  };
  return object({{"name", explained.term.name},
                 {"meaning", explained.term.meaning},
                 {"weight", game::to_score(explained.term.weight)},
                 {"cap", explained.term.cap},
                 {"x", evidence_to_js(explained.x)},
                 {"o", evidence_to_js(explained.o)},
                 {"value", explained.value()}});
}

val terms(const Request& request) {
  return with_position(request, []<class G>(const G& game) {
    std::vector<game::ExplainedTerm> explained;
    if (!game::is_over(game)) explained = game::explain<ThreatTermsOf<G>>(game);
    return object({{"value", game::SumOfTerms<ThreatTermsOf<G>>{}(game, game::Player::kX)},
                   {"terms", array(explained, term_to_js<G>)}});
  });
}

val trials(const Request& /*request*/) {
  int name = static_cast<int>(HeuristicName::kFirstTrial);
  return array(connect4::kTrials, [&](const connect4::Trial& trial) {
    return object({{"name", static_cast<HeuristicName>(name++)}, {"idea", trial.idea}});
  });
}

val trial(const Request& request) {
  const int number = request.integer("trial", 1, static_cast<int>(connect4::kTrials.size()));
  const auto match = connect4::trial_match(any_heuristic<connect4::Game>(request),
                                           connect4::kTrials[number - 1], request.seed());
  Budget budget({.milliseconds = connect4::kTrialMilliseconds});
  const auto report = game::play_match(match, budget);
  val details = details_to_js(report, 0);
  details.set("verdict", to_js(connect4::judge_trial(report)));
  return details;
}

template <class G>
val test_position_to_js(const game::PlayedGame<G>& played, int depth,
                        const game::CustomHeuristic<G>& evaluate, Budget& budget) {
  const auto search = [&](game::Pruning pruning) {
    return game::value_moves(played.game, depth, evaluate, pruning, budget);
  };
  const auto full = search(game::Pruning::kNone);
  const auto pruned = search(game::Pruning::kAlphaBeta);
  return object({{"moves", moves_text<G>(played.moves)},
                 {"rows", game::rows_of(played.game)},
                 {"turn", played.game.turn()},
                 {"value", full.value},
                 {"children", children_to_js(full)},
                 {"nodes", object({{"minimax", full.nodes}, {"alphabeta", pruned.nodes}})}});
}

val test_positions(const Request& request) {
  const int count = request.integer("count", 0, kMostTestPositions, 20);
  const int depth = request.integer("depth", 1, game::kDeepestAgent);
  const int most_plies = request.integer("maxPlies", 0, kLongestGame, 24);
  Budget budget = request.budget({.steps = max_nodes(request, kUsualMaxNodes)});
  return with_new_game(request, [&]<class G>(const G& start) {
    const game::CustomHeuristic<G> evaluate = any_heuristic<G>(request);
    std::vector<val> positions;
    for (int index = 0; index < count; ++index) {
      Random random(request.seed(), index);
      const auto played = game::random_game(start, random.between(0, most_plies), random);
      positions.push_back(test_position_to_js(played, depth, evaluate, budget));
    }
    return to_js(positions);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(arena) {
  expose<match>("game_match");
  expose<match_report>("game_match_report");
  expose<score>("game_score");
  expose<terms>("game_terms");
  expose<trials>("game_trials");
  expose<trial>("game_trial");
  expose<test_positions>("game_test_positions");
}

}  // namespace searchlight::wasm
