#include "base/phrases.hpp"

#include "base/text.hpp"

namespace searchlight {

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  if (items.size() < 2) return joined(items);
  return join(joined({items.begin(), items.end() - 1}, ", "), " ", conjunction, " ", items.back());
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (const std::string& item : items) {
    if (!item.empty()) text += join(text.empty() ? "" : separator, item);
  }
  return text;
}

std::string counted(std::size_t count, std::string_view noun) {
  return join(count, " ", noun, count == 1 ? "" : "s");
}

}  // namespace searchlight
