// The yardstick for counting queens: three bit masks, and the first row's mirror symmetry.
// It answers each N on its input with "count milliseconds", in processor time.

#include <cstdint>
#include <ctime>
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
    const std::clock_t started = std::clock();
    const std::uint64_t count = count_queens(n);
    const double seconds = static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
    std::cout << count << ' ' << 1000 * seconds << '\n' << std::flush;
  }
}
