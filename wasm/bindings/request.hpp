#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "base/names.hpp"

namespace searchlight::wasm {

using emscripten::val;

/// Thrown when a JavaScript callback has failed. The JavaScript side has kept the reason.
struct Interrupted {};

/// Calls a callback that src/boundary.ts has guarded, and which returns undefined on failure.
template <class... Arguments>
val call_back(const val& callback, const Arguments&... arguments) {
  val result = callback(arguments...);
  if (result.isUndefined()) throw Interrupted{};
  return result;
}

/// A JavaScript string in UTF-8. Unlike Embind's own conversion, which writes through a null
/// pointer if memory runs out, this throws.
std::string string_of(const val& text);

/// The fields of a call's argument, checked as they are read: anything amiss is an InputError.
/// A field without a fallback is required; null counts as absent.
class Request {
 public:
  explicit Request(val fields) : fields_(std::move(fields)) {}

  bool has(const char* name) const;
  val raw(const char* name) const { return fields_[name]; }

  std::string text(const char* name, std::optional<std::string_view> fallback = {}) const;
  bool flag(const char* name, bool fallback) const;
  double number(const char* name, double low, double high,
                std::optional<double> fallback = {}) const;
  int integer(const char* name, int low, int high, std::optional<int> fallback = {}) const;
  /// An absent object reads as an empty one.
  Request object(const char* name) const;
  std::vector<Request> objects(const char* name) const;

  template <Named E>
  E choice(const char* name) const {
    return from_name<E>(text(name), name);
  }
  template <Named E>
  E choice(const char* name, E fallback) const {
    return has(name) ? choice<E>(name) : fallback;
  }

  /// `seed`: any whole number, 1 by default.
  std::uint64_t seed() const;
  /// Hands a report to `onProgress`, if there is one.
  void report(const val& progress) const;
  /// A budget that reports { steps } to `onProgress`.
  Budget budget(Budget::Limits limits) const;

 private:
  [[noreturn]] void refuse(const char* name, std::string_view expected) const;

  val fields_;
};

}  // namespace searchlight::wasm
