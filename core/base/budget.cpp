#include "base/budget.hpp"

#include <algorithm>
#include <utility>

namespace searchlight {
namespace {

// Reading the clock costs as much as several steps, above all from WebAssembly.
constexpr std::uint64_t kStepsBetweenChecks = 2048;
constexpr double kMillisecondsBetweenReports = 100;

}  // namespace

Budget::Budget(Limits limits, ProgressCallback on_progress)
    : limits_(limits), on_progress_(std::move(on_progress)) {}

double Budget::elapsed_milliseconds() const {
  const auto elapsed = std::chrono::steady_clock::now() - started_;
  return std::chrono::duration<double, std::milli>(elapsed).count();
}

double Budget::share_spent() const {
  if (spent_ >= limits_.steps || limits_.milliseconds <= 0) return 1;
  const double of_steps = static_cast<double>(spent_) / static_cast<double>(limits_.steps);
  return std::clamp(elapsed_milliseconds() / limits_.milliseconds, of_steps, 1.0);
}

bool Budget::check() {
  if (exhausted_) return false;
  const double now = elapsed_milliseconds();
  if (spent_ >= limits_.steps || now >= limits_.milliseconds) {
    exhausted_ = true;
    return false;
  }
  next_check_ = spent_ + std::min(kStepsBetweenChecks, limits_.steps - spent_);
  if (on_progress_ && now - last_report_ms_ >= kMillisecondsBetweenReports) {
    last_report_ms_ = now;
    on_progress_(spent_);
  }
  return true;
}

}  // namespace searchlight
