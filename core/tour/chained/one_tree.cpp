#include "tour/chained/one_tree.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace searchlight::tour::chained {
namespace {

/// A binary heap of nodes whose keys can be lowered.
class NodeHeap {
 public:
  explicit NodeHeap(std::size_t nodes) : slots_(nodes, -1) {}

  bool empty() const { return heap_.empty(); }

  void lower(City node, double key) {
    if (slots_[node] < 0) {
      slots_[node] = static_cast<int>(heap_.size());
      heap_.emplace_back();
    }
    rise(slots_[node], {key, node});
  }

  City pop() {
    const City top = heap_.front().to;
    const Link last = heap_.back();
    heap_.pop_back();
    if (heap_.empty()) return top;
    int hole = 0;
    for (int child = 1; child < std::ssize(heap_); child = 2 * hole + 1) {
      const bool has_sibling = child + 1 < std::ssize(heap_);
      child += has_sibling && heap_[child + 1].weight < heap_[child].weight ? 1 : 0;
      put(hole, heap_[child]);
      hole = child;
    }
    rise(hole, last);
    return top;
  }

 private:
  void put(int slot, Link entry) {
    heap_[slot] = entry;
    slots_[entry.to] = slot;
  }

  void rise(int slot, Link entry) {
    for (; slot > 0 && entry.weight < heap_[(slot - 1) / 2].weight; slot = (slot - 1) / 2) {
      put(slot, heap_[(slot - 1) / 2]);
    }
    put(slot, entry);
  }

  std::vector<Link> heap_;
  std::vector<int> slots_;
};

double paid_by_any_tour(const std::vector<double>& penalties) {
  return 2 * std::accumulate(penalties.begin(), penalties.end(), 0.0);
}

/// Of each leaf's second shortest edge, the longest: it gives the highest bound.
Pair extra_edge(const Links& links, const std::vector<double>& penalties, const OneTree& tree,
                const Order& parents) {
  Pair longest{-kNoRoad, 0, 0};
  for (City leaf = 1; leaf < std::ssize(links); ++leaf) {
    if (tree.degrees[leaf] != 1) continue;
    Pair second{kNoRoad, leaf, leaf};
    for (const auto& [length, to] : links[leaf]) {
      const double weight = length + penalties[leaf] + penalties[to];
      if (to != parents[leaf] && weight < second.weight) second = {weight, leaf, to};
    }
    if (second.weight > longest.weight) longest = second;
  }
  return longest;
}

}  // namespace

OneTree one_tree(const Links& links, const std::vector<double>& penalties) {
  OneTree tree{-paid_by_any_tour(penalties), std::vector<int>(links.size()), {}, {}};
  std::vector<double> keys(links.size(), kNoRoad);
  Order parents(links.size());
  NodeHeap heap(links.size());
  heap.lower(0, keys[0] = 0);
  while (!heap.empty()) {
    const City node = heap.pop();
    tree.reached.push_back(node);
    tree.entry_weights.push_back(keys[node]);
    tree.bound += std::exchange(keys[node], -kNoRoad);
    if (node != 0) {
      ++tree.degrees[node];
      ++tree.degrees[parents[node]];
    }
    for (const auto& [length, to] : links[node]) {
      const double weight = length + penalties[node] + penalties[to];
      if (weight >= keys[to]) continue;
      parents[to] = node;
      heap.lower(to, keys[to] = weight);
    }
  }
  const Pair extra = extra_edge(links, penalties, tree, parents);
  tree.bound += extra.weight;
  ++tree.degrees[extra.a];
  ++tree.degrees[extra.b];
  return tree;
}

double full_bound(const Weights& weights, const std::vector<double>& penalties) {
  const auto weight = [&](City a, City b) { return weights(a, b) + penalties[a] + penalties[b]; };
  std::vector<Link> outside;
  for (City node = 1; node < weights.size(); ++node) {
    outside.push_back({weight(0, node), node});
  }
  double bound = -paid_by_any_tour(penalties);
  City newest = 0;
  while (!outside.empty()) {
    std::iter_swap(std::ranges::min_element(outside, {}, &Link::weight), outside.end() - 1);
    bound += outside.back().weight;
    newest = outside.back().to;
    outside.pop_back();
    for (Link& link : outside) {
      link.weight = std::min(link.weight, weight(newest, link.to));
    }
  }
  // The last node to be reached is a leaf.
  std::vector<double> at_leaf;
  for (City node = 0; node < weights.size(); ++node) {
    if (node != newest) at_leaf.push_back(weight(newest, node));
  }
  std::ranges::nth_element(at_leaf, at_leaf.begin() + 1);
  return bound + at_leaf[1];
}

std::vector<double> ascend(const Links& links, int rounds, Budget& budget) {
  constexpr double kFirstStep = 0.15;  // In mean edges of the tree.
  constexpr double kLastStep = 0.002;
  constexpr double kMomentum = 0.3;
  std::vector<double> penalties(links.size());
  std::vector<double> best = penalties;
  std::vector<double> direction(links.size());
  double highest = -kNoRoad;
  double mean_edge = 0;
  for (int round = 0; round < rounds; ++round) {
    const double done = std::max(static_cast<double>(round) / rounds, 4 * budget.share_spent());
    if (done >= 1) break;
    const OneTree tree = one_tree(links, penalties);
    if (round == 0) mean_edge = tree.bound / static_cast<double>(links.size());
    if (tree.bound > highest) {
      highest = tree.bound;
      best = penalties;
    }
    const double left = 1 - done;
    const double step = mean_edge * (kLastStep + kFirstStep * left * left * left);
    for (std::size_t node = 0; node < links.size() && budget.spend(); ++node) {
      direction[node] = (1 - kMomentum) * (tree.degrees[node] - 2) + kMomentum * direction[node];
      penalties[node] += step * direction[node];
    }
  }
  return best;
}

}  // namespace searchlight::tour::chained
