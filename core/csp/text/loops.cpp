#include "csp/text/loops.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "csp/text/parser.hpp"

namespace searchlight::csp {
namespace {

constexpr std::size_t kMostIndices = 8;

std::optional<Op> take_relation(Tokens& tokens) {
  if (tokens.accept("<")) return Op::kLess;
  if (tokens.accept("<=")) return Op::kAtMost;
  if (tokens.accept(">")) return Op::kGreater;
  if (tokens.accept("!=")) return Op::kUnequal;
  return std::nullopt;
}

}  // namespace

Loop::Loop(Tokens& tokens, std::optional<Interval> usual) {
  tokens.accept("all");
  do {
    read_indices(tokens, usual);
  } while (tokens.accept(","));
  if (tokens.accept("where")) conditions_.push_back(parse_condition(tokens));
}

/// Indices that share a range.
void Loop::read_indices(Tokens& tokens, std::optional<Interval> usual) {
  std::vector<Expression> group = {{.op = Op::kName, .name = tokens.name()}};
  while (true) {
    const std::optional<Op> relation = take_relation(tokens);
    if (!relation && !tokens.accept(",")) break;
    const Expression next{.op = Op::kName, .name = tokens.name()};
    if (relation) conditions_.push_back({.op = *relation, .operands = {group.back(), next}});
    group.push_back(next);
  }
  if (indices_.size() + group.size() > kMostIndices) {
    throw InputError(join("A loop can have at most ", kMostIndices, " indices."));
  }
  Index index;
  if (usual && !tokens.at("in")) {
    index.low.number = usual->low;
    index.high.number = usual->high;
  } else {
    tokens.expect("in");
    index.low = parse_term(tokens);
    tokens.expect("..");
    index.high = parse_term(tokens);
  }
  for (const Expression& member : group) {
    index.name = member.name;
    indices_.push_back(index);
  }
}

void Loop::run_from(std::size_t depth, Names& names, const std::function<void()>& body) const {
  if (depth == indices_.size()) {
    const auto holds = [&](const Expression& condition) { return names.constant(condition) == 1; };
    if (std::ranges::all_of(conditions_, holds)) body();
    return;
  }
  const Index& index = indices_[depth];
  names.check_unused(index.name);
  const int low = names.number(index.low);
  const int high = names.number(index.high);
  // Charged in advance, so that a vast loop is refused before it is run.
  names.charge(std::max(0, high - low + 1));
  for (int value = low; value <= high; ++value) {
    names.constants[index.name] = value;
    run_from(depth + 1, names, body);
  }
  names.constants.erase(index.name);
}

}  // namespace searchlight::csp
