#pragma once

#include <string>
#include <vector>

#include "boundary.hpp"
#include "tour/options.hpp"
#include "tour/text/instance_text.hpp"
#include "tour/text/order_text.hpp"

namespace searchlight::wasm {

/// The instance of a request's `text`, and its orders and paths on either side of the boundary.
class Cities {
 public:
  explicit Cities(const Request& request) : instance(tour::read_instance(request.text("text"))) {}

  tour::Instance instance;

  /// From an array of names, or from a path or a code as a person types it.
  tour::Order order(const val& given) const;
  val names(const tour::Order& order) const;
  /// { order, cost }, where cost is null if the order is not a path.
  val priced(const tour::Path& path) const;

 private:
  /// Made once, because a trace repeats each name thousands of times.
  mutable std::vector<val> names_;
};

tour::Options tour_options(const Request& request, const Cities& cities, tour::Method usual);

}  // namespace searchlight::wasm
