#pragma once

#include <functional>
#include <string_view>

#include "base/text.hpp"

namespace searchlight {

/// Hands over each line that is not blank. An InputError that names no line is given this one.
///
/// A browser optimises a function only for its later calls. So `read` is called through a pointer:
/// inlined in the loop, it would stay slow for the whole of a large file.
void read_lines(std::string_view text, const std::function<void(const Line&)>& read);

}  // namespace searchlight
