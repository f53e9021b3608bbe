#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace searchlight {

/// An enumeration with words for its values: names_of(E{}) lists them in the enumerators' order.
/// They are the words of the JavaScript API.
template <class E>
concept Named = requires(E value) { names_of(value).size(); };

template <class... Words>
constexpr auto names(Words... words) {
  return std::array<std::string_view, sizeof...(Words)>{words...};
}

template <Named E>
constexpr std::string_view name_of(E value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

/// `what` names the option in the error message.
template <Named E>
E from_name(std::string_view name, std::string_view what) {
  const auto known = names_of(E{});
  std::string choices;
  for (std::size_t index = 0; index < known.size(); ++index) {
    if (known[index] == name) return static_cast<E>(index);
    choices += join(index == 0 ? "" : ", ", known[index]);
  }
  throw InputError(join(what, " cannot be ", quote(name), ". Choose one of: ", choices, "."));
}

}  // namespace searchlight
