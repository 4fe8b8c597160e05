#pragma once

#include <algorithm>
#include <vector>

namespace ladders {

/// In rising order, each once.
template <class Item>
void sort_uniquely(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace ladders
