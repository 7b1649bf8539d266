// heap_sort.h: for short lists. Each use of std::sort would add 2 kB to a download.
#pragma once

#include <algorithm>

namespace yard {

void heap_sort(auto& items, const auto& is_before) {
    std::ranges::make_heap(items, is_before);
    std::ranges::sort_heap(items, is_before);
}

}  // namespace yard
