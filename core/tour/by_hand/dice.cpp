#include "tour/by_hand/dice.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "tour/ordinal.hpp"
#include "tour/text/order_text.hpp"

namespace searchlight::tour {
namespace {

class Die {
 public:
  Die(int cities, std::string_view own, std::uint64_t seed)
      : faces_(std::max(6, cities)), groups_(read_digit_groups(own, cities)), random_(seed) {
    for (const std::vector<int>& group : groups_) {
      for (const int face : group) {
        if (face >= 1 && face <= faces_) continue;
        throw InputError(join("The die has faces from 1 to ", faces_, ", and no ", face, "."));
      }
    }
  }

  Roll roll(int highest) {
    if (group_ == groups_.size()) return {random_.between(1, faces_), highest, false};
    const int face = groups_[group_][index_];
    advance();
    return {face, highest, true};
  }

  /// A code's last digit needs no roll, but people write it: `43221 21311`.
  void skip_final_one() {
    if (index_ > 0 && index_ + 1 == groups_[group_].size() && groups_[group_].back() == 1)
      advance();
  }

 private:
  void advance() {
    if (++index_ < groups_[group_].size()) return;
    index_ = 0;
    ++group_;
  }

  int faces_;
  std::vector<std::vector<int>> groups_;
  std::size_t group_ = 0;
  std::size_t index_ = 0;
  Random random_;
};

Attempt roll_code(const Instance& instance, Die& die) {
  Attempt attempt;
  Code code;
  for (int left = instance.size(); left > 1;) {
    const Roll roll = attempt.rolls.emplace_back(die.roll(left));
    if (roll.face > left) continue;
    code.push_back(roll.face);
    --left;
  }
  die.skip_final_one();
  attempt.path = instance.priced(decode(checked_code(code, instance.size())));
  return attempt;
}

}  // namespace

std::vector<Attempt> roll_paths(const Instance& instance, int paths, std::string_view own,
                                std::uint64_t seed) {
  constexpr int kMostFailures = 200;
  Die die(instance.size(), own, seed);
  std::vector<Attempt> attempts;
  for (int found = 0; found < paths && std::ssize(attempts) - found < kMostFailures;) {
    found += attempts.emplace_back(roll_code(instance, die)).path.exists() ? 1 : 0;
  }
  return attempts;
}

}  // namespace searchlight::tour
