#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace searchlight::graph {

/// The words of one line of graph text, without its comment and with their quotes removed.
///
/// Blanks separate words. So does a comma, semicolon or bar on a line that has one straight after
/// its first word, as a row saved from a spreadsheet does; elsewhere those may be part of a name,
/// such as 3,4.
std::vector<std::string> split_statement(std::string_view line);

/// The number of insertions, deletions, replacements and swaps of neighbours that turn one word
/// into the other, letter case apart.
int typing_distance(std::string_view a, std::string_view b);

}  // namespace searchlight::graph
