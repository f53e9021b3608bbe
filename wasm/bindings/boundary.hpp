#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <new>
#include <optional>

#include "base/errors.hpp"
#include "request.hpp"
#include "values.hpp"

// Every call takes one object and returns { value } or { error }; src/boundary.ts is the other
// half. No exception crosses, because one would arrive opaque and leave the C++ stack unwound
// badly.

namespace searchlight::wasm {

inline val failure(std::string_view name, std::string_view message, std::optional<int> line = {}) {
  return object({{"error", object({{"name", name}, {"message", message}, {"line", line}})}});
}

template <auto Call>
val guarded(const val& request) {
  try {
    return object({{"value", Call(Request(request))}});
  } catch (const InputError& error) {
    return failure("InputError", error.what(), error.line());
  } catch (const LimitError& error) {
    return failure("LimitError", error.what());
  } catch (const std::bad_alloc&) {
    return failure("LimitError", "There is not enough memory for this.");
  } catch (const Interrupted&) {
    return failure("Interrupted", "A callback failed.");
  } catch (const std::exception& error) {
    return failure("Error", error.what());
  }
}

/// Offers `val Call(const Request&)` to JavaScript.
template <auto Call>
void expose(const char* name) {
  emscripten::function(name, &guarded<Call>);
}

}  // namespace searchlight::wasm
