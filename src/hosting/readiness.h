// readiness.h: whether this node can serve online play just now, which is whether the store answers.
#pragma once

#include <atomic>
#include <thread>

#include "server/router.h"
#include "storage/store.h"

namespace yard::hosting {

/// Asks on a thread of its own, so that a store that hangs delays no answer. Any thread may call it.
class Readiness {
public:
    /// The store has just answered.
    explicit Readiness(storage::Store& store);

    [[nodiscard]] bool is_ready() const { return Clock::now() < ready_until_.load(); }

private:
    using Clock = std::chrono::steady_clock;

    void probe(storage::Store& store);

    std::atomic<Clock::time_point> ready_until_;
    std::jthread probing_;
};

/// /readyz. Unlike /healthz, it gives 503 while the process runs but cannot do all its work.
[[nodiscard]] server::Route readiness_route(std::function<bool()> is_ready);

}  // namespace yard::hosting
