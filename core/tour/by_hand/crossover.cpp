#include "tour/by_hand/crossover.hpp"

#include "tour/ordinal.hpp"

namespace searchlight::tour {

std::vector<Offspring> crossovers(const Instance& instance, const Order& first,
                                  const Order& second) {
  const Code one = encode(first);
  const Code other = encode(second);
  std::vector<Offspring> offspring;
  for (int point = 1; point <= instance.size() - 2; ++point) {
    offspring.push_back({point,
                         {instance.priced(decode(one_point_crossover(one, other, point))),
                          instance.priced(decode(one_point_crossover(other, one, point)))}});
  }
  return offspring;
}

}  // namespace searchlight::tour
