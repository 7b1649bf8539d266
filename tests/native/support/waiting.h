// waiting.h: for what another thread does in its own time.
#pragma once

#include <functional>
#include <thread>

namespace yard::test {

/// CTest's timeout ends a wait for what never comes.
inline void wait_until(const std::function<bool()>& is_so) {
    while (!is_so()) std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

}  // namespace yard::test
