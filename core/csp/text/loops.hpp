#pragma once

#include <functional>
#include <optional>

#include "csp/text/names.hpp"
#include "csp/text/tokens.hpp"

namespace searchlight::csp {

/// What follows `for`: `all i < j in 1..n, k in 1..3 where i + k != j`.
class Loop {
 public:
  /// An index that is given no range takes the `usual` one.
  Loop(Tokens& tokens, std::optional<Interval> usual);

  /// Calls `body` with the indices at each of their combinations.
  void run(Names& names, const std::function<void()>& body) const { run_from(0, names, body); }

 private:
  struct Index {
    std::string name;
    Expression low;
    Expression high;
  };

  void read_indices(Tokens& tokens, std::optional<Interval> usual);
  void run_from(std::size_t depth, Names& names, const std::function<void()>& body) const;

  std::vector<Index> indices_;
  std::vector<Expression> conditions_;
};

}  // namespace searchlight::csp
