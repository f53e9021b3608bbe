#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace searchlight {

/// "A", "A and B", "A, B and C".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// The items that are not empty, with the separator between them.
std::string joined(const std::vector<std::string>& items, std::string_view separator = " ");

/// "1 step", "3 steps".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace searchlight
