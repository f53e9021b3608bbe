#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "practice/route/answer_text.hpp"
#include "practice/route/diagnosis.hpp"
#include "route/problem.hpp"

namespace searchlight::practice {

enum class StepVerdict : std::uint8_t {
  kRight,
  kFollows,  ///< Right, given an earlier slip.
  kWrong,
  kExtra,  ///< After the search has ended.
};
constexpr auto names_of(StepVerdict /*tag*/) {
  return names("right", "follows", "wrong", "extra");
}

/// A successor as the conventions have it, whether they add it or leave it out.
struct Successor {
  graph::NodeId state;
  Decimal g;
  route::Verdict verdict;
  std::optional<route::SearchTree::Node> node;  ///< If it is added.
};

/// One of the student's expansions, as it should have gone.
struct Expansion {
  route::SearchTree::Node node;
  Decimal g;
  std::uint32_t depth;
  std::vector<Successor> successors;
};

struct FollowedStep {
  StepVerdict verdict = StepVerdict::kExtra;
  std::string reason;                  ///< Why a wrong step is wrong.
  std::optional<Expansion> expansion;  ///< None if there was no such entry to expand.
};

struct FollowedSearch {
  std::vector<FollowedStep> steps;  ///< One for each written expansion.
  bool stops_early = false;
};

/// Does the search as the student did, and judges each choice against the student's own frontier:
/// an entry that was passed over or left out is not held against later steps, and one that was
/// miscalculated stands where its written number puts it.
///
/// The searches in rounds, or from both ends, have no one frontier to steer. There, a step follows
/// if it belongs to the longest sequence that the written order shares with that of `right`.
FollowedSearch follow(const SearchTask& task, const route::Trace& right,
                      const WrittenSearch& written);

}  // namespace searchlight::practice
