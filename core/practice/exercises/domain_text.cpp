#include "practice/exercises/domain_text.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "practice/exercises/numbers.hpp"
#include "practice/marks.hpp"

namespace searchlight::practice {
namespace {

using csp::Domain;
using csp::Var;

constexpr auto kIdleWords =
    names("in", "∈", "and", "none", "empty", "∅", "dom", "domain", "->", "→", "-");

/// Brackets belong to a name such as X[1], and are passed over around a list.
std::string_view without_brackets(std::string_view word) {
  while (word.starts_with('['))
    word.remove_prefix(1);
  while (word.ends_with(']') || word.ends_with('.'))
    word.remove_suffix(1);
  return word;
}

std::optional<Var> variable_named(const csp::Model& model, std::string_view word) {
  std::optional<Var> found;
  for (Var var = 0; var < model.size(); ++var) {
    if (model.variable(var).name == word) return var;
    if (equals_ignoring_case(model.variable(var).name, word)) found = var;
  }
  return found;
}

/// A value's label, or a range of whole numbers; none if the word is neither.
Domain values_named(const csp::Model& model, const csp::Variable& variable, std::string_view word) {
  const std::vector<WrittenNumber> ends = read_numbers(word);
  const bool is_range = ends.size() == 2 && is_digit(word.back()) &&
                        (ends[1].lead == ".." || ends[1].lead == "-" || ends[1].lead == "–");
  Domain domain = 0;
  for (int position = 0; position < std::ssize(variable.values); ++position) {
    const int value = variable.values[position];
    const bool is_in_range = is_range && value >= ends[0].value && value <= ends[1].value;
    if (is_in_range || equals_ignoring_case(model.label(value), word))
      domain |= csp::only(position);
  }
  return domain;
}

}  // namespace

std::string written_domain(const csp::Model& model, Var var, Domain domain) {
  std::vector<std::string> labels;
  for (const int position : csp::Positions(domain)) {
    labels.push_back(model.label(model.variable(var).values[position]));
  }
  return join(model.variable(var).name, " = {", joined(labels, ", "), "}");
}

std::vector<std::optional<Domain>> read_domains(const csp::Model& model, std::string_view text) {
  std::vector<std::optional<Domain>> domains(model.size());
  std::optional<Var> current;
  LineReader lines(text);
  while (const std::optional<Line> line = lines.next()) {
    const std::vector<std::string_view> words = split_words(line->text, ",;:={}()|/");
    for (const std::string_view word : words) {
      const std::string_view bare = without_brackets(word);
      // In D(A), the D is no variable.
      const bool is_domain_sign =
          word == "D" && line->text.substr(word.data() - line->text.data()).starts_with("D(");
      const auto is_bare = [&](std::string_view idle) { return equals_ignoring_case(idle, bare); };
      const std::optional<Var> var = variable_named(model, word);
      const Domain values =
          current && !bare.empty() ? values_named(model, model.variable(*current), bare) : 0;
      if (is_domain_sign || bare.empty()) continue;
      if (var && (values == 0 || model.variable(*var).name == word)) {
        current = var;
        domains[*var] = 0;
      } else if (values != 0) {
        *domains[*current] |= values;
      } else if (std::ranges::none_of(kIdleWords, is_bare)) {
        throw InputError(
            join(quote(word), " is not a variable",
                 current ? ", nor a value of " + model.variable(*current).name : "", "."),
            line->number);
      }
    }
  }
  return domains;
}

}  // namespace searchlight::practice
