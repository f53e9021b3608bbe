// The yardstick for counting queens: three bit masks, and the first row's mirror symmetry.
// It answers each N on its input with "count milliseconds".

#include <chrono>
#include <cstdint>
#include <iostream>

namespace {

using Row = std::uint32_t;

std::uint64_t completions(Row all, Row columns, Row left, Row right) {
  if (columns == all) return 1;
  std::uint64_t count = 0;
  for (Row free = all & ~(columns | left | right); free != 0; free &= free - 1) {
    const Row queen = free & (0 - free);
    count += completions(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return count;
}

std::uint64_t count_queens(int n) {
  std::uint64_t count = 0;
  for (int column = 0; 2 * column < n; ++column) {
    const Row queen = Row{1} << column;
    const std::uint64_t copies = 2 * column + 1 == n ? 1 : 2;
    count += copies * completions((Row{1} << n) - 1, queen, queen << 1, queen >> 1);
  }
  return count;
}

}  // namespace

int main() {
  for (int n = 0; std::cin >> n;) {
    const auto started = std::chrono::steady_clock::now();
    const std::uint64_t count = count_queens(n);
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - started;
    std::cout << count << ' ' << taken.count() << '\n' << std::flush;
  }
}
