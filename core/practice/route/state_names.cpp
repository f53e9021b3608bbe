#include "practice/route/state_names.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "graph/name_order.hpp"
#include "graph/words.hpp"
#include "practice/marks.hpp"

namespace searchlight::practice {
namespace {

constexpr std::size_t kMostListed = 5;

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  for (const std::string_view word : split_words(name, "-_.")) {
    words.push_back(graph::alphabetical_key(word));
  }
  return words;
}

std::string initials_of(const std::vector<std::string>& words) {
  std::string initials;
  for (const std::string& word : words) {
    initials += first_character(word);
  }
  return initials;
}

}  // namespace

StateNames::StateNames(const graph::Graph& graph) : graph_(graph) {
  for (graph::NodeId state = 0; state < graph.nodes().size(); ++state) {
    const std::string& name = graph.node(state).name;
    words_.push_back(words_of(name));
    if (!words_.back().empty()) by_words_[words_.back()].push_back(state);
    longest_ = std::max(longest_, name.size());
    has_numbers_ = has_numbers_ || (!name.empty() && is_digit(name.front()));
    has_digits_ = has_digits_ || std::ranges::any_of(name, is_digit);
  }
}

StateNames::States StateNames::those(auto fits) const {
  States states;
  for (graph::NodeId state = 0; state < words_.size(); ++state) {
    if (fits(words_[state])) states.push_back(state);
  }
  return states;
}

StateNames::States StateNames::named(std::string_view typed) const {
  if (const auto exact = graph_.find(typed)) return {*exact};
  const auto found = by_words_.find(words_of(typed));
  return found == by_words_.end() ? States() : found->second;
}

StateNames::States StateNames::abbreviated(std::string_view typed) const {
  const Words parts = words_of(typed);
  if (parts.empty()) return {};
  const auto begins = [](const std::string& part, const std::string& word) {
    return word.starts_with(part);
  };
  if (parts.size() > 1) {
    return those([&](const Words& words) {
      return parts.size() <= words.size() &&
             std::equal(parts.begin(), parts.end(), words.begin(), begins);
    });
  }
  const std::string& part = parts.front();
  States states = those([&](const Words& words) { return joined(words, "") == part; });
  if (states.empty())
    states = those([&](const Words& words) { return begins(part, joined(words, "")); });
  if (!states.empty()) return states;
  return those([&](const Words& words) {
    return initials_of(words) == part || std::ranges::find(words, part) != words.end();
  });
}

StateNames::States StateNames::misspelt(std::string_view typed) const {
  constexpr std::size_t kLettersForOneSlip = 5;
  constexpr std::size_t kLettersForTwoSlips = 8;
  // One digit is all that tells room101 from room102.
  if (typed.size() < kLettersForOneSlip || std::ranges::any_of(typed, is_digit)) return {};
  const std::string key = joined(words_of(typed), "");
  const int most_slips = typed.size() < kLettersForTwoSlips ? 1 : 2;
  States states;
  for (int slips = 1; slips <= most_slips && states.empty(); ++slips) {
    states = those([&](const Words& words) {
      const std::string name = joined(words, "");
      return key.size() <= name.size() + slips && graph::typing_distance(key, name) <= slips;
    });
  }
  return states;
}

std::optional<graph::NodeId> StateNames::only(const States& candidates, std::string_view typed,
                                              std::optional<int> line) const {
  if (candidates.empty()) return std::nullopt;
  if (candidates.size() == 1) return candidates.front();
  std::vector<std::string> names;
  for (std::size_t index = 0; index < std::min(candidates.size(), kMostListed); ++index) {
    names.push_back(graph_.node(candidates[index]).name);
  }
  std::ranges::sort(names);
  if (candidates.size() > kMostListed) names.emplace_back("others");
  throw InputError(
      join(quote(typed), " could be ", listed(names, "or"), ". Write more of the name."), line);
}

}  // namespace searchlight::practice
