#pragma once

#include <string>

#include "practice/route/diagnosis.hpp"

namespace searchlight::practice {

/// "ties go to the newest entry", and so on for each convention in which `other` differs.
std::string conditions(const route::Conventions& asked, const route::Conventions& other);

/// "This is greedy search: you ordered by h alone."
std::string in_words(const route::Conventions& asked, const Explanation& explanation);

/// "uniform cost search", with any weight on h.
std::string algorithm_in_words(const route::Conventions& conventions);

/// Every convention that bears on the algorithm, as a question must state them.
std::string statement_of(const route::Conventions& conventions);

}  // namespace searchlight::practice
