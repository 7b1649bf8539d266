// lease.h: a node's right to run one room, as its own clock sees it. Knows nothing of the store.
#pragma once

#include <atomic>
#include <chrono>
#include <ctime>

namespace yard::rooms {

/// Shared by a room and the thread that renews its lease. Any thread may call it.
class Lease {
public:
    /// Runs on while the process is stopped and, unlike steady_clock, while the machine sleeps. So a node that is
    /// continued sees at once what it has missed.
    struct Clock {
        using time_point = std::chrono::steady_clock::time_point;  // NOLINT(readability-identifier-naming)

        static time_point now() {
            timespec time{};
            clock_gettime(CLOCK_BOOTTIME, &time);
            return time_point(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec));
        }
    };

    /// A server that shares its store with no other holds its rooms for ever.
    explicit Lease(Clock::time_point good_until = Clock::time_point::max()) : good_until_(good_until) {}

    [[nodiscard]] bool is_held_at(Clock::time_point time) const { return !is_revoked_ && time < good_until_.load(); }
    [[nodiscard]] bool is_held() const { return is_held_at(Clock::now()); }
    void extend_to(Clock::time_point good_until) { good_until_ = good_until; }
    /// No extension undoes it.
    void revoke() { is_revoked_ = true; }

    /// Goes to the store with each renewal, for every node's lobby.
    [[nodiscard]] int players() const { return players_; }
    void set_players(int players) { players_ = players; }

private:
    std::atomic<Clock::time_point> good_until_;
    std::atomic<bool> is_revoked_ = false;
    std::atomic<int> players_ = 0;
};

}  // namespace yard::rooms
