#include "practice/route/steered_frontier.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "graph/words.hpp"

namespace searchlight::practice {

SteeredFrontier::SteeredFrontier(const SearchTask& task, const route::SearchTree& tree,
                                 const route::NodeOrder& order, const WrittenSearch& written)
    : task_(task),
      tree_(tree),
      order_(order),
      written_(written),
      followed_{.steps = std::vector<FollowedStep>(written.expansions.size())} {}

void SteeredFrontier::push(Node node, Decimal /*g*/, Decimal /*h*/) {
  Entry entry{order_.key_of(node), order_.key_of(node)};
  if (written_.has_children && tree_.parent(node) != route::SearchTree::kNone) {
    entry.is_overlooked = true;
    for (const WrittenNode& child : written_.expansions[latest_].children) {
      if (child.state != tree_.state(node)) continue;
      const auto priority =
          claimed_priority(child.figures, measure_of(task_.conventions.algorithm));
      entry.is_overlooked = false;
      entry.written_key.priority = priority ? Decimal(*priority) : entry.key.priority;
      // Parallel edges give a state twice, and then the one with the right number is this one.
      if (entry.written_key == entry.key) break;
    }
  }
  entries_.push_back(entry);
}

// The search asks this before each step. So it is here that the student's steps which name nothing
// on the frontier are marked wrong and passed over, and that the end of the answer ends the search.
bool SteeredFrontier::empty() {
  std::erase_if(entries_, [&](const Entry& entry) { return tree_.is_superseded(entry.key.node); });
  if (entries_.empty()) return true;
  for (; next_ < written_.expansions.size(); ++next_) {
    const graph::NodeId state = written_.expansions[next_].state;
    const auto has_state = [&](const Entry& entry) { return tree_.state(entry.key.node) == state; };
    if (std::ranges::any_of(entries_, has_state)) return false;
    followed_.steps[next_] = {StepVerdict::kWrong, why_absent(state), std::nullopt};
  }
  followed_.stops_early = true;
  return true;
}

SteeredFrontier::Node SteeredFrontier::pop() {
  latest_ = next_++;
  const Entry chosen = entry_meant(written_.expansions[latest_]);
  const Node node = chosen.key.node;
  const Entry first = std::ranges::min(entries_, {}, &Entry::key);
  const Entry first_in_sight = std::ranges::min(entries_, {}, [](const Entry& entry) {
    return std::pair(entry.is_overlooked, entry.written_key);
  });

  FollowedStep& step = followed_.steps[latest_];
  step.expansion = Expansion{node, tree_.cost(node), tree_.depth(node), {}};
  step.verdict = StepVerdict::kFollows;
  if (node != first.key.node && node != first_in_sight.key.node) {
    step.verdict = StepVerdict::kWrong;
    step.reason = why_later(chosen, first_in_sight.key < chosen.key ? first_in_sight : first);
    for (Entry& entry : entries_) {
      entry.is_overlooked = entry.is_overlooked || entry.written_key < chosen.written_key;
    }
  }
  std::erase_if(entries_, [&](const Entry& entry) { return entry.key.node == node; });
  return node;
}

void SteeredFrontier::generated(Node /*parent*/, graph::NodeId state, Decimal g,
                                const route::Admission<Node>& child) {
  followed_.steps[latest_].expansion->successors.push_back(successor_of(state, g, child));
}

/// Of several entries for the state: the one with the number written beside it, or else the first.
const SteeredFrontier::Entry& SteeredFrontier::entry_meant(const WrittenExpansion& step) const {
  const auto priority = claimed_priority(step.figures, measure_of(task_.conventions.algorithm));
  return *std::ranges::min_element(entries_, {}, [&](const Entry& entry) {
    return std::tuple(tree_.state(entry.key.node) != step.state,
                      priority && entry.written_key.priority != Decimal(*priority),
                      entry.written_key);
  });
}

const std::string& SteeredFrontier::name_of(const Entry& entry) const {
  return task_.graph.node(tree_.state(entry.key.node)).name;
}

std::string SteeredFrontier::why_absent(graph::NodeId state) const {
  const std::string& name = task_.graph.node(state).name;
  for (std::size_t step = next_; step-- > 0;) {
    if (written_.expansions[step].state != state || !followed_.steps[step].expansion) continue;
    return join(name, " is not in the frontier: it was expanded at step ", step + 1, ".");
  }
  if (tree_.size() == 1) return "The search begins by expanding the start.";
  return join(name, " is not in the frontier: no expansion so far has added it.");
}

std::string SteeredFrontier::why_later(const Entry& chosen, const Entry& first) const {
  const std::string& name = name_of(chosen);
  const std::string& rival = name_of(first);
  const route::Algorithm algorithm = task_.conventions.algorithm;
  if (algorithm == route::Algorithm::kBreadthFirst) {
    return join(rival, " has waited longer in the frontier than ", name, ".");
  }
  if (algorithm == route::Algorithm::kDepthFirst) {
    const std::string& parent = task_.graph.node(tree_.state(tree_.parent(first.key.node))).name;
    return join(rival, " is the next child of ", parent, ", the deepest node with one untried.");
  }
  const auto letter = names("f", "g", "h")[static_cast<std::size_t>(measure_of(algorithm))];
  const auto measured = [&](const Entry& entry) {
    return join(letter, " = ", graph::written_number(entry.key.priority.value()));
  };
  if (chosen.key.priority != first.key.priority) {
    return join(name, " has ", measured(chosen), ", but ", rival, " waits with ", measured(first),
                ".");
  }
  constexpr auto kRules =
      names("", "the smaller h", "alphabetical order", "the older entry", "the newer entry");
  const auto rule = static_cast<std::size_t>(route::NodeOrder::tie_break(first.key, chosen.key));
  return join(rival, " and ", name, " tie at ", measured(first), ", and ", kRules[rule],
              " decides.");
}

}  // namespace searchlight::practice
