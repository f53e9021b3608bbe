#pragma once

#include <span>
#include <string>
#include <string_view>

namespace searchlight::graph {

/// The text with this start and these goals in place of its own. Unlike a TextEditor, this checks
/// nothing and holds no lines, and so is quick at any size.
std::string with_ends(std::string_view text, std::string_view start,
                      std::span<const std::string> goals);

}  // namespace searchlight::graph
