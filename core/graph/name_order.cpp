#include "graph/name_order.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace searchlight::graph {
namespace {

// The plain letter under each of the characters U+00C0 to U+017F.
constexpr unsigned kFirstAccented = 0xC0;
constexpr std::string_view kPlainLetters =
    "aaaaaaaceeeeiiiidnooooo*ouuuuytsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

unsigned to_lower_greek_or_cyrillic(unsigned code) {
  if ((code >= U'Α' && code <= U'Ω') || (code >= U'А' && code <= U'Я')) return code + 0x20;
  return code >= U'Ѐ' && code <= U'Џ' ? code + 0x50 : code;
}

void append_folded(std::string& key, std::string_view character) {
  if (character.size() != 2) {
    for (const char byte : character) {
      key += to_lower(byte);
    }
    return;
  }
  const unsigned code = ((character[0] & 0x1FU) << 6) | (character[1] & 0x3FU);
  if (code >= kFirstAccented && code < kFirstAccented + kPlainLetters.size()) {
    key += kPlainLetters[code - kFirstAccented];
    return;
  }
  const unsigned lower = to_lower_greek_or_cyrillic(code);
  key += static_cast<char>(0xC0 | (lower >> 6));
  key += static_cast<char>(0x80 | (lower & 0x3F));
}

/// The number's length goes before its digits, so that a longer number sorts later.
void append_number(std::string& key, std::string_view digits) {
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  key += '0';
  key += static_cast<char>(digits.size());
  key += digits;
}

}  // namespace

std::string alphabetical_key(std::string_view name) {
  std::string key;
  while (!name.empty()) {
    const std::string_view digits =
        name.substr(0, std::ranges::find_if_not(name, is_digit) - name.begin());
    const std::string_view piece = digits.empty() ? first_character(name) : digits;
    if (digits.empty()) {
      append_folded(key, piece);
    } else {
      append_number(key, piece);
    }
    name.remove_prefix(piece.size());
  }
  return key;
}

std::vector<std::string> alphabetical_keys(const Graph& graph) {
  std::vector<std::string> keys;
  keys.reserve(graph.nodes().size());
  for (const Node& node : graph.nodes()) {
    keys.push_back(alphabetical_key(node.name));
  }
  return keys;
}

std::vector<std::uint32_t> alphabetical_ranks(const Graph& graph) {
  const std::vector<std::string> keys = alphabetical_keys(graph);
  std::vector<NodeId> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](NodeId a, NodeId b) { return keys[a] < keys[b]; });

  std::vector<std::uint32_t> ranks(keys.size());
  for (std::size_t place = 1; place < order.size(); ++place) {
    const bool same_key = keys[order[place]] == keys[order[place - 1]];
    ranks[order[place]] = ranks[order[place - 1]] + (same_key ? 0 : 1);
  }
  return ranks;
}

}  // namespace searchlight::graph
