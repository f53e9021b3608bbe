#pragma once

#include <map>
#include <string>
#include <string_view>

namespace searchlight::fuzz {

/// Feeds one text to a parser, and uses what it accepts. It may throw InputError or LimitError.
using Target = void (*)(std::string_view text);

/// By name, which is also that of the target's folder in samples/.
std::map<std::string, Target>& targets();

/// A static object of this type adds a target.
struct Registration {
  Registration(const std::string& name, Target target) { targets().emplace(name, target); }
};

/// Throws a std::logic_error, which is a finding, unless the claim holds.
void require(bool holds, const char* claim);

/// Runs a target, and checks that a refusal has a reason and names a line that exists.
void feed(Target target, std::string_view text);

}  // namespace searchlight::fuzz
