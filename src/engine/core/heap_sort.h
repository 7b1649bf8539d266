// heap_sort.h: for the browser, where each use of std::sort would add 2 kB to a download.
#pragma once

#include <algorithm>
#include <functional>

namespace yard {

template <class Less = std::less<>>
void heap_sort(auto& items, const Less& is_before = {}) {
    std::ranges::make_heap(items, is_before);
    std::ranges::sort_heap(items, is_before);
}

}  // namespace yard
