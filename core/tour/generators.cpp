#include "tour/generators.hpp"

#include <cmath>
#include <vector>

#include "base/random.hpp"
#include "base/text.hpp"
#include "tour/instance.hpp"

namespace searchlight::tour {
namespace {

// Points lie in or about the unit square. No sine or logarithm is used, because their last digits
// differ between libraries.

Point anywhere(Random& random) {
  return {random.fraction(), random.fraction()};
}

/// Bell-shaped, from -2 to 2.
double scatter(Random& random) {
  double sum = -2;
  for (int term = 0; term < 4; ++term) {
    sum += random.fraction();
  }
  return sum;
}

Point on_ring(Random& random) {
  constexpr int kRings = 3;
  const double radius =
      0.5 * std::max(random.between(1, kRings), random.between(1, kRings)) / kRings;
  while (true) {
    const Point point = anywhere(random);
    const double x = point.x - 0.5;
    const double y = point.y - 0.5;
    const double length = std::sqrt(x * x + y * y);
    if (length > 0 && length <= 0.5) return {0.5 + radius * x / length, 0.5 + radius * y / length};
  }
}

std::vector<Point> points_of(Pattern pattern, int cities, Random& random) {
  std::vector<Point> centres(3 + cities / 100);
  for (Point& centre : centres) {
    centre = anywhere(random);
  }
  const double spread = 0.2 / std::sqrt(centres.size());
  const int columns = static_cast<int>(std::ceil(std::sqrt(cities)));
  std::vector<Point> points;
  for (int city = 0; city < cities; ++city) {
    if (pattern == Pattern::kClusters) {
      const Point centre = random.pick(centres);
      points.push_back({centre.x + spread * scatter(random), centre.y + spread * scatter(random)});
    } else if (pattern == Pattern::kGrid) {
      const int row = city / columns;
      points.push_back({(city % columns + 0.0) / columns, (row + 0.0) / columns});
    } else {
      points.push_back(pattern == Pattern::kRings ? on_ring(random) : anywhere(random));
    }
  }
  random.shuffle(points);
  return points;
}

}  // namespace

std::string generate(Pattern pattern, int cities, std::uint64_t seed) {
  Random random(seed);
  // Near cities stay about a hundred apart, so that rounding a distance matters little.
  const double side = 100 * std::ceil(std::sqrt(cities));
  std::string text = join("NAME : ", name_of(pattern), cities, "\nTYPE : TSP\nDIMENSION : ", cities,
                          "\nEDGE_WEIGHT_TYPE : EUC_2D\nNODE_COORD_SECTION\n");
  int number = 0;
  for (const auto [x, y] : points_of(pattern, cities, random)) {
    text += join(++number, ' ', std::lround(x * side), ' ', std::lround(y * side), '\n');
  }
  return text + "EOF\n";
}

}  // namespace searchlight::tour
