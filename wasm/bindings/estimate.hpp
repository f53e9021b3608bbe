#pragma once

#include "base/statistics.hpp"
#include "values.hpp"

namespace searchlight::wasm {

inline val estimate_to_js(const Estimate& estimate) {
  return object({{"mean", estimate.mean}, {"low", estimate.low}, {"high", estimate.high}});
}

}  // namespace searchlight::wasm
