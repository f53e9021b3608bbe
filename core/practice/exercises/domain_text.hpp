#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "csp/model.hpp"

namespace searchlight::practice {

/// "A = {1, 2}".
std::string written_domain(const csp::Model& model, csp::Var var, csp::Domain domain);

/// Reads `A: 1 2; B = {2, 3}; C in 1..3`. A variable that is not named gets nothing. Throws an
/// InputError for a word that is neither a variable nor a value of the one before it.
std::vector<std::optional<csp::Domain>> read_domains(const csp::Model& model,
                                                     std::string_view text);

}  // namespace searchlight::practice
