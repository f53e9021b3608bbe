#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>

#include "base/names.hpp"
#include "base/random.hpp"
#include "tour/instance.hpp"

namespace searchlight::tour {

/// A change to the positions from `first` to `last` of an order, where first < last.
struct Move {
  int first = 0;
  int last = 1;
  /// Which of the neighbourhood's changes to those positions.
  int variant = 0;

  friend constexpr bool operator==(Move, Move) = default;
};

/// The distances between the positions of a closed tour, which may lie one beyond either end.
class Ring {
 public:
  Ring(const Instance& instance, const Order& order) : instance_(instance), order_(order) {}

  double operator()(int a, int b) const { return instance_.distance(at(a), at(b)); }
  bool is_all(Move move) const { return move.first == 0 && move.last == instance_.size() - 1; }

 private:
  City at(int position) const {
    if (position < 0) return order_.back();
    return position == std::ssize(order_) ? order_.front() : order_[position];
  }

  const Instance& instance_;
  const Order& order_;
};

/// `holds` says which variants exist, so that no neighbour is listed twice. `change` is what a
/// move adds to the cost of a closed tour, from the few roads that it alters.
template <class N>
concept Neighbourhood = requires(Move move, Order& order, const Ring& road) {
  { N::kVariants } -> std::convertible_to<int>;
  { N::holds(move) } -> std::same_as<bool>;
  N::apply(order, move);
  { N::change(road, move) } -> std::same_as<double>;
};

/// Reverses a stretch.
struct TwoOpt {
  static constexpr int kVariants = 1;
  static bool holds(Move /*move*/) { return true; }
  static void apply(Order& order, Move move) {
    std::reverse(order.begin() + move.first, order.begin() + move.last + 1);
  }
  static double change(const Ring& road, Move move) {
    if (road.is_all(move)) return 0;
    const int i = move.first;
    const int j = move.last;
    return (road(i - 1, j) + road(i, j + 1)) - (road(i - 1, i) + road(j, j + 1));
  }
};

/// Two cities trade places.
struct Swap {
  static constexpr int kVariants = 1;
  static bool holds(Move /*move*/) { return true; }
  static void apply(Order& order, Move move) { std::swap(order[move.first], order[move.last]); }
  /// A reversal of the stretch, and then another of its inside.
  static double change(const Ring& road, Move move) {
    const int i = move.first;
    const int j = move.last;
    const double outside = TwoOpt::change(road, move);
    if (j == i + 1) return outside;
    return outside + ((road(j, i + 1) + road(j - 1, i)) - (road(i, i + 1) + road(j - 1, j)));
  }
};

/// Moves a run of one to three cities elsewhere: from the front of a stretch to its back in the
/// first three variants, and from its back to its front in the others.
struct OrOpt {
  static constexpr int kLongestRun = 3;
  static constexpr int kVariants = 2 * kLongestRun;

  /// The position that comes to the front of the stretch.
  static int middle(Move move) {
    if (move.variant < kLongestRun) return move.first + move.variant + 1;
    return move.last - (move.variant - kLongestRun);
  }
  static bool holds(Move move) {
    if (move.variant < kLongestRun) return middle(move) <= move.last;
    return middle(move) - move.first > kLongestRun;
  }
  static void apply(Order& order, Move move) {
    const auto at = order.begin();
    std::rotate(at + move.first, at + middle(move), at + move.last + 1);
  }
  static double change(const Ring& road, Move move) {
    if (road.is_all(move)) return 0;
    const int i = move.first;
    const int m = middle(move);
    const int j = move.last;
    return (road(i - 1, m) + road(j, i) + road(m - 1, j + 1)) -
           (road(i - 1, i) + road(m - 1, m) + road(j, j + 1));
  }
};

enum class MoveKind : std::uint8_t { kSwap, kTwoOpt, kOrOpt };
constexpr auto names_of(MoveKind /*tag*/) {
  return names("swap", "2-opt", "or-opt");
}

/// Calls `action` with the neighbourhood of this kind.
auto with_neighbourhood(MoveKind kind, auto action) {
  if (kind == MoveKind::kSwap) return action(Swap{});
  if (kind == MoveKind::kTwoOpt) return action(TwoOpt{});
  return action(OrOpt{});
}

/// Visits every move once, by first and then last position, going round from `start`, for as long
/// as `visit` returns true.
template <Neighbourhood N>
void for_each_move(int cities, auto visit, Move start = {}) {
  if (cities < 2) return;
  Move move = start;
  do {
    if (N::holds(move) && !visit(move)) return;
    if (++move.variant < N::kVariants) continue;
    move.variant = 0;
    if (++move.last < cities) continue;
    move.first = move.first + 2 < cities ? move.first + 1 : 0;
    move.last = move.first + 1;
  } while (move != start);
}

/// Each move is as likely as any other. There must be two cities.
template <Neighbourhood N>
Move random_move(int cities, Random& random) {
  while (true) {
    const int a = random.below(cities);
    const int b = random.below(cities);
    const Move move{std::min(a, b), std::max(a, b), random.below(N::kVariants)};
    if (a != b && N::holds(move)) return move;
  }
}

template <Neighbourhood N>
Order after(Order order, Move move) {
  N::apply(order, move);
  return order;
}

/// kNoRoad if the result is not a path.
template <Neighbourhood N>
double cost_after(const Instance& instance, const Path& path, Move move) {
  if (!instance.closed) return instance.cost(after<N>(path.order, move));
  // Rounding must not pass for an improvement, or a climb might never end.
  constexpr double kRounding = 1e-14;
  const double change = N::change(Ring(instance, path.order), move);
  return std::abs(change) <= kRounding * path.cost ? path.cost : path.cost + change;
}

/// The result of a move, which need not be a path.
struct Neighbour {
  Move move;
  Path path;
};

template <Neighbourhood N>
std::vector<Neighbour> neighbours_of(const Instance& instance, const Order& order) {
  std::vector<Neighbour> neighbours;
  for_each_move<N>(instance.size(), [&](Move move) {
    neighbours.push_back({move, instance.priced(after<N>(order, move))});
    return true;
  });
  return neighbours;
}

}  // namespace searchlight::tour
