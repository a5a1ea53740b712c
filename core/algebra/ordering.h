#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace lightsout {

/// Sorts by key, lowest first. Ties keep their order, so every platform gives the same answer.
/// std::stable_sort would do, but clang 19 warns about it with GCC 12's library.
template <class Item, class Key>
void sortBy(std::vector<Item>& items, const Key& key) {
    std::vector<std::pair<decltype(std::invoke(key, items[0])), std::size_t>> ranks;
    ranks.reserve(items.size());
    for (const Item& item : items)
        ranks.emplace_back(std::invoke(key, item), ranks.size());
    std::ranges::sort(ranks);
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (const auto& rank : ranks)
        sorted.push_back(std::move(items[rank.second]));
    items = std::move(sorted);
}

} // namespace lightsout
