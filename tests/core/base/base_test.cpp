#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "base/decimal.hpp"
#include "base/errors.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

namespace searchlight {
namespace {

TEST(Budget, AllowsExactlyItsSteps) {
  for (const std::uint64_t steps : {0, 1, 2047, 2048, 2049, 10'000}) {
    Budget budget({.steps = steps});
    std::uint64_t taken = 0;
    while (budget.spend()) {
      ++taken;
    }
    EXPECT_EQ(taken, steps);
    EXPECT_TRUE(budget.exhausted());
    EXPECT_FALSE(budget.spend());
  }
}

TEST(Budget, EndsWhenItsTimeIsUp) {
  Budget budget({.milliseconds = 5});
  while (budget.spend()) {
  }
  EXPECT_GE(budget.elapsed_milliseconds(), 5);
}

TEST(Random, MatchesThePublishedSplitMix64Sequence) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

TEST(Random, ShufflesIntoEveryOrderAboutEqually) {
  Random random(1);
  std::map<std::array<int, 3>, int> seen;
  for (int round = 0; round < 6000; ++round) {
    std::array items = {1, 2, 3};
    random.shuffle(items);
    ++seen[items];
  }
  ASSERT_EQ(seen.size(), 6U);
  for (const auto& [order, count] : seen) {
    EXPECT_NEAR(count, 1000, 120);
  }
}

TEST(Decimal, LongSumsEqualExactIntegerArithmetic) {
  Random random(2);
  for (const double scale : {10.0, 100.0, 1000.0, 1e6, 1e9}) {
    Decimal sum;
    std::int64_t exact = 0;
    for (int term = 0; term < 20'000; ++term) {
      const int units = random.below(1'000'000'000);
      sum = sum + Decimal(units / scale);
      exact += units;
      ASSERT_EQ(sum.value(), static_cast<double>(exact) / scale);
    }
  }
}

TEST(Decimal, KeepsCloseValuesApart) {
  EXPECT_EQ(Decimal(0.1) + Decimal(0.2), Decimal(0.3));
  EXPECT_LT(Decimal(0.3), Decimal(0.300000000000001));
  EXPECT_LT(Decimal(1e-12), Decimal(2e-12));
}

TEST(Text, NumbersAreDecimalAndFinite) {
  EXPECT_EQ(parse_number("1.5e2"), 150);
  EXPECT_EQ(parse_number("+.5"), 0.5);
  for (const char* text : {"", "-", "1x", "0x10", "inf", "nan", "1e999", "1.2.3", "1,5"}) {
    EXPECT_FALSE(parse_number(text)) << text;
  }
}

TEST(Text, LinesKeepTheirNumbersUnderEveryEnding) {
  LineReader reader("\xEF\xBB\xBFone\r\n\r\n three\xC2\xA0\rfour\n\n");
  std::vector<std::string> lines;
  while (const auto line = reader.next()) {
    lines.push_back(join(line->number, line->text));
  }
  EXPECT_EQ(lines, (std::vector<std::string>{"1one", "3three", "4four"}));
}

TEST(Text, RefusesUtf16) {
  EXPECT_THROW(LineReader(std::string_view("a\0b\0", 4)), InputError);
}

TEST(Text, QuotationsAreCutBetweenCharacters) {
  const std::string text = std::string(39, 'a') + "ü and more";
  EXPECT_EQ(quote(text), "“" + std::string(39, 'a') + "…”");
}

}  // namespace
}  // namespace searchlight
