#pragma once

#include "csp/text/expression.hpp"
#include "csp/text/tokens.hpp"

namespace searchlight::csp {

/// Something true or false, such as `A < B -> C != 2`.
Expression parse_condition(Tokens& tokens);

/// A number or a named value, such as `abs(Q[i] - 1)`.
Expression parse_term(Tokens& tokens);

}  // namespace searchlight::csp
