#include "practice/route/marking.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "practice/route/wording.hpp"

namespace searchlight::practice {
namespace {

constexpr std::size_t kMostFaultsInALine = 3;

route::Trace trace_of(const SearchTask& task) {
  Budget budget({.steps = task.expansion_limit()});
  return route::trace(task.graph, task.conventions, budget);
}

int count_steps(const std::vector<MarkedStep>& steps, StepVerdict verdict) {
  return static_cast<int>(std::ranges::count(steps, verdict, &MarkedStep::verdict));
}

/// Whether `shorter` is `longer` without its entry at this index.
bool lacks_only(Order longer, const Order& shorter, std::size_t index) {
  if (index >= longer.size()) return false;
  longer.erase(longer.begin() + static_cast<std::ptrdiff_t>(index));
  return longer == shorter;
}

class SearchMarker {
 public:
  SearchMarker(const SearchTask& task, WrittenSearch written)
      : task_(task),
        written_(std::move(written)),
        trace_(trace_of(task)),
        right_(order_of(trace_.result)),
        followed_(follow(task, trace_, written_)) {}

  void mark_order() {
    for (std::size_t step = 0; step < followed_.steps.size(); ++step) {
      given_.push_back(written_.expansions[step].state);
      marking_.steps.push_back(
          {given_.back(), followed_.steps[step].verdict, followed_.steps[step].reason});
    }
    if (given_ != right_) {
      marking_.first_wrong = std::ranges::mismatch(given_, right_).in1 - given_.begin();
      marking_.mistake = mistake_at(*marking_.first_wrong);
      diagnose_order();
    }
    marking_.order_marks = order_marks();
  }

  void mark_tree() {
    const auto children = static_cast<int>(std::ranges::count_if(
        trace_.result.tree, [](const route::TreeNode& node) { return node.parent.has_value(); }));
    if (written_.has_children) marking_.nodes = mark_children(task_, written_, followed_);
    const auto faults =
        static_cast<int>(std::ranges::count_if(marking_.nodes, &MarkedNode::is_fault));
    const int credited = static_cast<int>(marking_.nodes.size()) - faults;
    marking_.node_marks = Marks{std::max(0, std::min(credited, children - faults)), children};
    if (faults > 1 && !marking_.first_wrong) diagnose_tree();
  }

  SearchMarking finish() {
    marking_.feedback = feedback();
    return std::move(marking_);
  }

 private:
  const std::string& name_of(graph::NodeId state) const { return task_.graph.node(state).name; }

  bool follows_from_tree(std::size_t step) const {
    return written_.has_children && step < given_.size() &&
           followed_.steps[step].verdict == StepVerdict::kFollows;
  }

  std::string mistake_at(std::size_t step) const {
    if (given_.empty()) return "No state is named.";
    if (step == given_.size()) {
      return join("The search goes on: step ", step + 1, " is ", name_of(right_[step]), ".");
    }
    if (step == right_.size()) {
      return join("The search ends after ", counted(step, "expansion"), ", so ",
                  name_of(given_[step]), " is one too many.");
    }
    return joined({join("Step ", step + 1, " should be ", name_of(right_[step]), ", not ",
                        name_of(given_[step]), "."),
                   follows_from_tree(step) ? "It does follow from your own tree."
                                           : followed_.steps[step].reason});
  }

  /// A mark for each step that is right given those before it, and one less than all for each slip.
  Marks order_marks() const {
    const auto out_of = static_cast<int>(right_.size());
    if (!marking_.first_wrong) return {out_of, out_of};
    const std::size_t at = *marking_.first_wrong;
    const auto& steps = marking_.steps;
    const int right = count_steps(steps, StepVerdict::kRight);
    const int credited = right + count_steps(steps, StepVerdict::kFollows);
    const int slips = count_steps(steps, StepVerdict::kWrong) + (followed_.stops_early ? 1 : 0) +
                      std::min(1, count_steps(steps, StepVerdict::kExtra));
    // In a tree, the slip behind a wrong order may be among the nodes, and is paid for there.
    const int most = written_.has_children && slips == 0 ? out_of : std::max(0, out_of - 1);
    const bool is_one_off = lacks_only(right_, given_, at) || lacks_only(given_, right_, at);
    const int earned =
        is_one_off ? out_of - 1 : std::max(right, std::min(credited, out_of - slips));
    return {std::clamp(earned, 0, most), out_of};
  }

  void say(std::string text, std::optional<route::Conventions> conventions = std::nullopt) {
    marking_.diagnoses.push_back({std::move(text), conventions});
  }

  void diagnose_order() {
    if (given_.empty()) return;
    Budget unlimited;
    const std::vector<Explanation> found =
        likeliest(task_.conventions, check_order(task_, given_, unlimited));
    // A plain slip is likelier than conventions that are far off, or that explain only a part.
    const auto is_telling = [](const Explanation& one) {
      return one.changes <= 1 && one.extent != Explanation::Extent::kBeginning;
    };
    const bool is_explained = follows_from_tree(*marking_.first_wrong);
    const std::string slip = is_explained ? "" : plain_slip();
    if (!found.empty() && ((slip.empty() && !is_explained) || is_telling(found.front()))) {
      for (const Explanation& one : found) {
        say(in_words(task_.conventions, one),
            one.changes > 0 ? std::optional(one.conventions) : std::nullopt);
      }
    }
    if (!slip.empty()) say(slip);
  }

  std::string plain_slip() const {
    const std::size_t at = *marking_.first_wrong;
    Order generated;
    for (const route::TreeNode& node : trace_.result.tree) {
      generated.push_back(node.state);
    }
    if (given_ == trace_.result.route)
      return "This is the route that is found, not the order of expansion.";
    if (given_ == generated) return "This is the order in which nodes are generated, not expanded.";
    if (lacks_only(right_, given_, at)) {
      const bool is_goal = at == given_.size() && trace_.result.status == route::Status::kFound &&
                           right_[at] == trace_.result.route.back();
      return is_goal ? "The goal belongs in the order too, as its last entry."
                     : join("You left out ", name_of(right_[at]), "; the rest is right.");
    }
    if (at < right_.size() && lacks_only(given_, right_, at)) {
      return join("Without ", name_of(given_[at]), " at step ", at + 1, ", this is right.");
    }
    return "";
  }

  /// The order may be right although the children are those of another pruning.
  void diagnose_tree() {
    for (std::size_t index = 0; index < names_of(route::Pruning{}).size(); ++index) {
      SearchTask other = task_;
      other.conventions.pruning = static_cast<route::Pruning>(index);
      const route::Trace trace = trace_of(other);
      if (order_of(trace.result) != given_) continue;
      const auto nodes = mark_children(other, written_, follow(other, trace, written_));
      if (std::ranges::any_of(nodes, &MarkedNode::is_fault)) continue;
      say(join("This tree is right if ", conditions(task_.conventions, other.conventions), "."),
          other.conventions);
      return;
    }
  }

  std::string on_later_steps() const {
    const auto follows =
        static_cast<std::size_t>(count_steps(marking_.steps, StepVerdict::kFollows));
    if (follows == 0) return "";
    return join("Credit is given for ", counted(follows, "step"), " that ",
                follows == 1 ? "follows" : "follow", " from an earlier slip.");
  }

  std::string on_nodes() const {
    if (!marking_.node_marks || given_.empty()) return "";
    if (!written_.has_children) return "The children of each expansion are not given.";
    std::vector<std::string> faults;
    for (const MarkedNode& node : marking_.nodes) {
      if (node.is_fault()) faults.push_back(node.reason);
    }
    const std::size_t unsaid = faults.size() - std::min(faults.size(), kMostFaultsInALine);
    faults.resize(faults.size() - unsaid);
    if (unsaid > 0) faults.push_back(join("The tree has ", counted(unsaid, "other fault"), "."));
    return joined(faults);
  }

  std::string feedback() const {
    const std::string nodes = on_nodes();
    if (!marking_.first_wrong && nodes.empty()) return "Correct.";
    return joined({marking_.first_wrong ? marking_.mistake : "The order is right.",
                   marking_.diagnoses.empty() ? "" : marking_.diagnoses.front().text, nodes,
                   on_later_steps()});
  }

  const SearchTask& task_;
  WrittenSearch written_;
  route::Trace trace_;
  Order right_;
  FollowedSearch followed_;
  Order given_;
  SearchMarking marking_;
};

}  // namespace

SearchMarking mark_search(const SearchTask& task, std::string_view answer, Asked asked) {
  WrittenSearch written = read_search(task.graph, answer);
  if (asked == Asked::kOrder) written.has_children = false;
  const bool marks_tree = written.has_children || asked == Asked::kTree;
  if (!written.has_children) {
    // Numbers beside an order are not marked, so they must not steer it either.
    for (WrittenExpansion& expansion : written.expansions) {
      expansion.figures = {};
    }
  }
  SearchMarker marker(task, std::move(written));
  marker.mark_order();
  if (marks_tree) marker.mark_tree();
  return marker.finish();
}

}  // namespace searchlight::practice
