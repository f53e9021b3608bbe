#include "request.hpp"

#include <cmath>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "values.hpp"

namespace searchlight::wasm {
namespace {

std::string to_text(const val& value) {
  return string_of(val::global("String")(value));
}

bool is_object(const val& value) {
  return !value.isNull() && value.typeOf().as<std::string>() == "object";
}

}  // namespace

std::string string_of(const val& text) {
  constexpr double kLongest = 100e6;
  constexpr double kLongestWord = 64;
  const auto length = text["length"].as<double>();
  // For a word, such as an option's name, the encoder would take longer than a small search does.
  if (length <= kLongestWord) return text.as<std::string>();
  if (length > kLongest) throw InputError("A text may be at most 100 MB long.");
  static const val encoder = val::global("TextEncoder").new_();
  const val bytes = encoder.call<val>("encode", text);
  std::string copy(bytes["length"].as<std::size_t>(), '\0');
  val(emscripten::typed_memory_view(copy.size(), copy.data())).call<void>("set", bytes);
  return copy;
}

bool Request::has(const char* name) const {
  const val value = raw(name);
  return !value.isUndefined() && !value.isNull();
}

void Request::refuse(const char* name, std::string_view expected) const {
  if (!has(name)) throw InputError(join(name, " is missing. It must be ", expected, "."));
  const val value = raw(name);
  const std::string given = is_object(value) ? "an object" : quote(to_text(value));
  throw InputError(join(name, " must be ", expected, ", not ", given, "."));
}

std::string Request::text(const char* name, std::optional<std::string_view> fallback) const {
  if (fallback && !has(name)) return std::string(*fallback);
  if (!raw(name).isString()) refuse(name, "a string");
  return string_of(raw(name));
}

bool Request::flag(const char* name, bool fallback) const {
  if (!has(name)) return fallback;
  if (!raw(name).isTrue() && !raw(name).isFalse()) refuse(name, "true or false");
  return raw(name).isTrue();
}

double Request::number(const char* name, double low, double high,
                       std::optional<double> fallback) const {
  if (fallback && !has(name)) return *fallback;
  const double value = raw(name).isNumber() ? raw(name).as<double>() : NAN;
  if (std::isnan(value) || value < low || value > high) {
    refuse(name, join("a number from ", to_text(val(low)), " to ", to_text(val(high))));
  }
  return value;
}

int Request::integer(const char* name, int low, int high, std::optional<int> fallback) const {
  if (fallback && !has(name)) return *fallback;
  const double value = raw(name).isNumber() ? raw(name).as<double>() : NAN;
  if (value != std::floor(value) || value < low || value > high) {
    refuse(name, join("a whole number from ", low, " to ", high));
  }
  return static_cast<int>(value);
}

Request Request::object(const char* name) const {
  if (!has(name)) return Request(val::object());
  if (!is_object(raw(name))) refuse(name, "an object");
  return Request(raw(name));
}

std::vector<Request> Request::objects(const char* name) const {
  if (!raw(name).isArray()) refuse(name, "an array of objects");
  std::vector<Request> items;
  for (const val& item : emscripten::vecFromJSArray<val>(raw(name))) {
    if (!is_object(item)) throw InputError(join("Each entry of ", name, " must be an object."));
    items.emplace_back(item);
  }
  return items;
}

std::uint64_t Request::seed() const {
  constexpr double kLargestExact = 9'007'199'254'740'991;
  const double seed = number("seed", -kLargestExact, kLargestExact, 1);
  if (seed != std::floor(seed)) refuse("seed", "a whole number");
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(seed));
}

void Request::report(const val& progress) const {
  if (has("onProgress")) call_back(raw("onProgress"), progress);
}

Budget Request::budget(Budget::Limits limits) const {
  return Budget(limits, [request = *this](std::uint64_t steps) {
    request.report(wasm::object({{"steps", steps}}));
  });
}

}  // namespace searchlight::wasm
