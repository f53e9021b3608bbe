#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graph/graph.hpp"

namespace searchlight::practice {

/// Finds the states that a typed word may stand for. Letter case and accents are ignored, and a
/// blank, hyphen, underscore or full stop are all one between the words of a name.
class StateNames {
 public:
  using States = std::vector<graph::NodeId>;

  explicit StateNames(const graph::Graph& graph);

  /// Those with this whole name; only the one that is spelt just so, if there is one.
  States named(std::string_view typed) const;
  /// "Rim", "Rim V" and "RimnicuV"; failing those, "RV" and "Vilcea".
  States abbreviated(std::string_view typed) const;
  /// The nearest names, if a slip or two of the hand would explain a word this long.
  States misspelt(std::string_view typed) const;

  /// The one of the candidates. Throws an InputError if there are several.
  std::optional<graph::NodeId> only(const States& candidates, std::string_view typed,
                                    std::optional<int> line = std::nullopt) const;

  std::size_t longest() const { return longest_; }
  /// Whether a name is a number, so that numbers in an answer cannot all be taken for costs.
  bool has_numbers() const { return has_numbers_; }
  bool has_digits() const { return has_digits_; }

 private:
  using Words = std::vector<std::string>;

  States those(auto fits) const;

  const graph::Graph& graph_;
  std::vector<Words> words_;
  std::map<Words, States> by_words_;
  std::size_t longest_ = 0;
  bool has_numbers_ = false;
  bool has_digits_ = false;
};

}  // namespace searchlight::practice
