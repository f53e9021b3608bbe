#pragma once

#include <emscripten/val.h>

#include <concepts>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/decimal.hpp"
#include "base/names.hpp"

// C++ values as plain JavaScript data, so that a caller never holds a handle that must be freed.

namespace searchlight::wasm {

using emscripten::val;

template <class T>
val to_js(const T& value);

/// An array of `convert(item)` for each item.
template <std::ranges::input_range Range>
val array(const Range& items, auto convert) {
  val list = val::array();
  int index = 0;
  for (const auto& item : items) {
    list.set(index++, to_js(convert(item)));
  }
  return list;
}

template <class T>
val to_js(const T& value) {
  if constexpr (std::same_as<T, val> || std::same_as<T, bool>) {
    return val(value);
  } else if constexpr (std::is_arithmetic_v<T>) {
    return val(static_cast<double>(value) + 0.0);  // Never a BigInt, and never -0.
  } else if constexpr (std::same_as<T, Decimal>) {
    return val(value.value());
  } else if constexpr (std::convertible_to<T, std::string_view>) {
    return val(std::string(value));
  } else if constexpr (Named<T>) {
    return to_js(name_of(value));
  } else if constexpr (requires { value.has_value(); }) {
    return value ? to_js(*value) : val::null();
  } else {
    return array(value, [](const auto& item) { return to_js(item); });
  }
}

struct Field {
  template <class T>
  Field(const char* field_name, const T& field_value)
      : name(field_name), value(to_js(field_value)) {}

  const char* name;
  val value;
};

inline val object(std::initializer_list<Field> fields) {
  val result = val::object();
  for (const Field& field : fields) {
    result.set(field.name, field.value);
  }
  return result;
}

/// A Float64Array of `convert(item)` for each item: for long lists, many times faster than array().
template <std::ranges::sized_range Range>
val numbers(const Range& items, auto convert) {
  std::vector<double> values;
  values.reserve(std::ranges::size(items));
  for (const auto& item : items) {
    values.push_back(static_cast<double>(convert(item)));
  }
  return val(emscripten::typed_memory_view(values.size(), values.data())).call<val>("slice");
}

}  // namespace searchlight::wasm
