#include "tour/chained/near_pairs.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace searchlight::tour::chained {
namespace {

/// The few nearest of those offered, nearest first.
class Nearest {
 public:
  void restart(int count) {
    count_ = count;
    found_.clear();
    reach_ = count > 0 ? kNoRoad : 0;
  }

  double reach() const { return reach_; }
  const std::vector<Link>& found() const { return found_; }

  void offer(double distance, City node) {
    if (distance >= reach_) return;
    if (std::ssize(found_) == count_) found_.pop_back();
    found_.insert(std::ranges::upper_bound(found_, distance, {}, &Link::weight), {distance, node});
    if (std::ssize(found_) == count_) reach_ = found_.back().weight;
  }

 private:
  int count_ = 0;
  double reach_ = 0;
  std::vector<Link> found_;
};

/// The nearest in each quadrant, and then in all directions.
using Surroundings = std::array<Nearest, 5>;
constexpr int kAllRound = 4;

/// A k-d tree: each box is halved along its longest side.
class SiteTree {
 public:
  struct Entry {
    Site site;
    City node;
  };

  SiteTree(const std::vector<Site>& sites, const Order& nodes) {
    for (const City node : nodes) {
      entries_.push_back({sites[node], node});
    }
    build(0, static_cast<int>(nodes.size()));
  }

  const std::vector<Entry>& entries() const { return entries_; }

  void search(int slot, Surroundings& around, int index = 0) const {
    const Box& box = boxes_[index];
    const Site& here = entries_[slot].site;
    if (!may_hold_nearer(box, here, around)) return;
    if (box.upper_half == 0) return scan(box, slot, around);
    const bool lower_first = slot < boxes_[box.upper_half].begin;
    const bool is_inside = slot >= box.begin && slot < box.end;
    const bool is_lower =
        is_inside ? lower_first : here[box.axis] < boxes_[box.upper_half].low[box.axis];
    search(slot, around, is_lower ? index + 1 : box.upper_half);
    search(slot, around, is_lower ? box.upper_half : index + 1);
  }

 private:
  struct Box {
    Site low;
    Site high;
    int begin;
    int end;
    int axis = 0;
    /// The lower half comes next in the list. 0 for a leaf.
    int upper_half = 0;
  };

  int build(int begin, int end) {
    constexpr int kLeafSize = 8;
    Box box{entries_[begin].site, entries_[begin].site, begin, end};
    for (int axis = 0; axis < 3; ++axis) {
      for (int slot = begin; slot < end; ++slot) {
        box.low[axis] = std::min(box.low[axis], entries_[slot].site[axis]);
        box.high[axis] = std::max(box.high[axis], entries_[slot].site[axis]);
      }
      if (box.high[axis] - box.low[axis] > box.high[box.axis] - box.low[box.axis]) box.axis = axis;
    }
    const int index = static_cast<int>(boxes_.size());
    boxes_.push_back(box);
    const auto key = [&](const Entry& entry) {
      return std::pair(entry.site[box.axis], entry.node);
    };
    const auto at = entries_.begin();
    if (end - begin <= kLeafSize) {
      // Libraries leave a partition in different orders, and ties must fall the same way in all.
      std::ranges::sort(at + begin, at + end, {}, key);
      return index;
    }
    const int middle = (begin + end) / 2;
    std::ranges::nth_element(at + begin, at + middle, at + end, {}, key);
    build(begin, middle);
    const int upper_half = build(middle, end);
    boxes_[index].upper_half = upper_half;
    return index;
  }

  /// Each quadrant owns one half-axis, and none owns the centre.
  static std::array<bool, 4> quadrants_met(const Site& low, const Site& high, const Site& here) {
    return {high[0] > here[0] && high[1] >= here[1], low[0] <= here[0] && high[1] > here[1],
            low[0] < here[0] && low[1] <= here[1], high[0] >= here[0] && low[1] < here[1]};
  }

  static bool may_hold_nearer(const Box& box, const Site& here, const Surroundings& around) {
    Site closest;
    for (int axis = 0; axis < 3; ++axis) {
      closest[axis] = std::clamp(here[axis], box.low[axis], box.high[axis]);
    }
    const double distance = squared_distance(here, closest);
    if (distance < around[kAllRound].reach()) return true;
    const std::array<bool, 4> met = quadrants_met(box.low, box.high, here);
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
      if (met[quadrant] && distance < around[quadrant].reach()) return true;
    }
    return false;
  }

  void scan(const Box& box, int slot, Surroundings& around) const {
    const Site& here = entries_[slot].site;
    for (int other = box.begin; other < box.end; ++other) {
      if (other == slot) continue;
      const auto& [site, node] = entries_[other];
      const double distance = squared_distance(here, site);
      around[kAllRound].offer(distance, node);
      const std::array<bool, 4> met = quadrants_met(site, site, here);
      for (int quadrant = 0; quadrant < 4; ++quadrant) {
        if (met[quadrant]) around[quadrant].offer(distance, node);
      }
    }
  }

  std::vector<Entry> entries_;
  std::vector<Box> boxes_;
};

std::vector<Pair> pairs_by_site(const Weights& weights, const Order& nodes, Nearness nearness) {
  const SiteTree tree(weights.sites(), nodes);
  std::vector<Pair> pairs;
  Surroundings around;
  Order partners;
  for (int slot = 0; slot < std::ssize(nodes); ++slot) {
    for (int part = 0; part < std::ssize(around); ++part) {
      around[part].restart(part == kAllRound ? nearness.nearest : nearness.in_each_quadrant);
    }
    tree.search(slot, around);
    partners.clear();
    for (const Nearest& nearest : around) {
      for (const Link& link : nearest.found()) {
        if (std::ranges::find(partners, link.to) != partners.end()) continue;
        partners.push_back(link.to);
        pairs.push_back(pair_of(weights, tree.entries()[slot].node, link.to));
      }
    }
  }
  return pairs;
}

std::vector<Pair> pairs_by_table(const Weights& weights, const Order& nodes, Nearness nearness) {
  std::vector<Pair> pairs;
  Nearest nearest;
  for (std::size_t slot = 0; slot < nodes.size(); ++slot) {
    nearest.restart(nearness.nearest + 4 * nearness.in_each_quadrant);
    // Going round from the node itself spreads ties over all nodes.
    for (std::size_t offset = 1; offset < nodes.size(); ++offset) {
      const City other = nodes[(slot + offset) % nodes.size()];
      nearest.offer(weights(nodes[slot], other), other);
    }
    for (const Link& link : nearest.found()) {
      pairs.push_back(pair_of(weights, nodes[slot], link.to));
    }
  }
  return pairs;
}

}  // namespace

void tidy(std::vector<Pair>& pairs) {
  std::sort(pairs.begin(), pairs.end(), [](const Pair& x, const Pair& y) {
    if (x.weight != y.weight) return x.weight < y.weight;
    return x.a != y.a ? x.a < y.a : x.b < y.b;
  });
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
}

std::vector<Pair> near_pairs(const Weights& weights, const Order& nodes, Nearness nearness) {
  std::vector<Pair> pairs = weights.sites().empty() ? pairs_by_table(weights, nodes, nearness)
                                                    : pairs_by_site(weights, nodes, nearness);
  tidy(pairs);
  return pairs;
}

}  // namespace searchlight::tour::chained
