#pragma once

#include <string>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace searchlight {

/// "LINE: MESSAGE" of the InputError that `action` throws, with line 0 for none; or "accepted".
std::string input_fault(auto action) {
  try {
    action();
  } catch (const InputError& error) {
    return join(error.line().value_or(0), ": ", error.what());
  }
  return "accepted";
}

}  // namespace searchlight
