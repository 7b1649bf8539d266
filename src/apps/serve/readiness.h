// readiness.h: whether this node can serve online play just now, which is whether the store answers and has room.
#pragma once

#include <atomic>
#include <thread>

#include "server/http/metrics.h"
#include "server/http/router.h"
#include "server/storage/store.h"

namespace yard::serve {

/// Asks on a thread of its own, so that a store that hangs delays no answer. Any thread may call it.
class Readiness {
public:
    /// The store has just answered.
    explicit Readiness(storage::Store& store);

    /// Empty while it is ready.
    [[nodiscard]] std::string_view problem() const;
    void write_to(server::MetricsPage& page) const;

private:
    using Clock = std::chrono::steady_clock;

    void probe();
    void watch_disk();

    storage::Store& store_;
    std::atomic<Clock::time_point> answers_until_;
    std::atomic<bool> is_disk_full_ = false;
    std::int64_t last_disk_full_count_ = 0;
    std::jthread probing_;
};

/// /readyz. Unlike /healthz, it gives 503 while the process runs but cannot do all its work.
[[nodiscard]] server::Route readiness_route(const Readiness& readiness);

}  // namespace yard::serve
