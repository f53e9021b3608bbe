// The quick version of the fuzzers: every sample, and seeded mutations of each.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <vector>

#include "base/random.hpp"
#include "target.hpp"

namespace searchlight::fuzz {
namespace {

constexpr int kMutantsOfEachTarget = 400;

std::vector<std::string> samples_of(const std::string& target) {
  const auto folder = std::filesystem::path(SEARCHLIGHT_SOURCE_DIR) / "tests/fuzz/samples" / target;
  std::vector<std::string> samples;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    std::ifstream file(entry.path(), std::ios::binary);
    samples.emplace_back(std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>());
  }
  std::ranges::sort(samples);
  return samples;
}

void mutate(std::string& text, Random& random) {
  constexpr std::array kSplinters = {"\n", "\r\n", " ",  "\"", "-",    "0",        "1e308",
                                     ",",  "#",    "((", "]]", "\xff", "\xe2\x80", "2147483648"};
  const auto somewhere = [&] { return random.between(0, static_cast<int>(text.size())); };
  const int at = somewhere();
  const int length = random.between(1, 12);
  switch (random.below(4)) {
    case 0:
      text.erase(at, length);
      break;
    case 1:
      text.insert(at, text.substr(somewhere(), length));
      break;
    case 2:
      text.insert(at, random.pick(kSplinters));
      break;
    default:
      text.replace(at, 1, 1, static_cast<char>(random.below(128)));
  }
}

TEST(Fuzz, EveryParserAcceptsOrRefusesWithAReason) {
  ASSERT_FALSE(targets().empty());
  for (const auto& [name, target] : targets()) {
    std::vector<std::string> texts = samples_of(name);
    const std::vector<std::string> samples = texts;
    ASSERT_FALSE(samples.empty()) << name;
    Random random(1);
    for (int mutant = 0; mutant < kMutantsOfEachTarget; ++mutant) {
      std::string& text = texts.emplace_back(random.pick(samples));
      for (int changes = random.between(1, 3); changes > 0; --changes)
        mutate(text, random);
    }
    for (const std::string& text : texts) {
      EXPECT_NO_THROW(feed(target, text)) << name << ": " << testing::PrintToString(text);
    }
  }
}

}  // namespace
}  // namespace searchlight::fuzz
