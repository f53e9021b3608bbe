#include "practice/route/wording.hpp"

#include <vector>

#include "base/text.hpp"
#include "graph/words.hpp"
#include "practice/marks.hpp"

namespace searchlight::practice {
namespace {

using route::Algorithm;
using route::Conventions;

// Each list is in the order of its enumeration.
constexpr auto kAlgorithms =
    names("A*", "uniform cost search", "greedy search", "weighted A*", "breadth-first search",
          "depth-first search", "iterative deepening", "IDA*", "branch and bound",
          "bidirectional search");
constexpr auto kHabits =
    names("you ordered by g + h", "you ordered by g alone", "you ordered by h alone",
          "you gave h extra weight", "you took the oldest entry each time",
          "you took the first child of the latest expansion", "you started again at each depth",
          "you started again at each bound on f", "you went depth first, and on past the goal",
          "you searched from both ends");
constexpr auto kPrunings = names(
    "a child is added only when it is cheaper than every earlier path to its state",
    "every successor is added, repeated states too",
    "a child is left out only when it is already on its own path",
    "each state is expanded at most once, and its later entries are dropped when they come up");
constexpr auto kTies = names("ties go in alphabetical order", "ties go to the oldest entry",
                             "ties go to the newest entry", "ties go to the smaller h");
constexpr auto kGoalTests =
    names("the goal is tested on expansion", "the goal is tested on generation");
constexpr auto kSuccessors = names("children are generated in alphabetical order",
                                   "children are generated in reverse alphabetical order",
                                   "children are generated in the order of the graph’s text");

std::string words_for(const auto& list, auto value) {
  return std::string(list[static_cast<std::size_t>(value)]);
}

std::string pruning_of(const Conventions& conventions) {
  const route::Pruning pruning = conventions.pruning_in_force();
  if (pruning == route::Pruning::kReached && route::ignores_costs(conventions.algorithm)) {
    return "each state is added only once";
  }
  return words_for(kPrunings, pruning);
}

std::string as_sentence(std::string clause) {
  clause.front() = to_upper(clause.front());
  return clause + ".";
}

}  // namespace

std::string conditions(const Conventions& asked, const Conventions& other) {
  std::vector<std::string> clauses;
  if (other.ties != asked.ties) clauses.push_back(words_for(kTies, other.ties));
  if (other.goal_test_in_force() != asked.goal_test_in_force()) {
    clauses.push_back(words_for(kGoalTests, other.goal_test_in_force()));
  }
  if (other.successors != asked.successors)
    clauses.push_back(words_for(kSuccessors, other.successors));
  if (other.pruning_in_force() != asked.pruning_in_force()) clauses.push_back(pruning_of(other));
  return listed(clauses);
}

std::string in_words(const Conventions& asked, const Explanation& explanation) {
  const Conventions& other = explanation.conventions;
  const std::string provided = conditions(asked, other);
  const std::string opening = explanation.extent == Explanation::Extent::kBeginning
                                  ? join("Up to step ", explanation.entries, ", this is ")
                                  : "This is ";
  if (other.algorithm != asked.algorithm) {
    return join(opening, words_for(kAlgorithms, other.algorithm), ": ",
                words_for(kHabits, other.algorithm), provided.empty() ? "" : ", and ", provided,
                ".");
  }
  if (provided.empty()) {
    return "A goal that is tested on generation is never expanded, so it is not in the order.";
  }
  if (explanation.changes == 1 && other.goal_test != asked.goal_test) {
    return other.goal_test == route::GoalTest::kGenerate
               ? "You tested the goal on generation. Here it counts only when it leaves the "
                 "frontier."
               : "You tested the goal on expansion. Here the search ends as soon as a goal is "
                 "added.";
  }
  return join(opening, "right if ", provided, ".");
}

std::string algorithm_in_words(const Conventions& conventions) {
  const double weight = conventions.weight_in_force();
  return join(words_for(kAlgorithms, conventions.algorithm),
              weight == 1 ? "" : join(" (f = g + ", graph::written_number(weight), "h)"));
}

std::string statement_of(const Conventions& conventions) {
  const Algorithm algorithm = conventions.algorithm;
  const bool has_ties = route::has_ties(algorithm);
  std::string ties = words_for(kTies, conventions.ties);
  if (conventions.ties == route::Ties::kLowH) ties += ", then in alphabetical order";
  return joined({as_sentence(pruning_of(conventions)),
                 as_sentence(words_for(kSuccessors, conventions.successors)),
                 has_ties ? as_sentence(ties) : "",
                 as_sentence(words_for(kGoalTests, conventions.goal_test_in_force()))});
}

}  // namespace searchlight::practice
