// rooms.h: every room of a server: those in the store, and the threads that run the occupied ones.
#pragma once

#include <deque>
#include <expected>
#include <thread>

#include "games/cursors/host/live_room.h"
#include "server/options.h"

namespace yard::cursors {

struct RoomListing {
    std::string name;
    std::size_t players = 0;
    std::uint32_t level = 1;
    bool can_delete = false;
};

struct Refusal {
    server::Status status;
    std::string sentence;
};

/// Calls use the store, so they are for workers and never for a loop.
class Rooms {
public:
    /// Makes the room "main" if there is none.
    Rooms(storage::Store& store, const server::RoomLimits& limits);

    [[nodiscard]] std::vector<RoomListing> list(storage::AccountId viewer);
    [[nodiscard]] bool exists(std::string_view name) const;
    [[nodiscard]] std::expected<void, Refusal> create(std::string_view name, storage::AccountId maker);
    [[nodiscard]] std::expected<void, Refusal> remove(std::string_view name, storage::AccountId asker);

    /// From memory, or else from its save onto the loop with the fewest rooms. Null if there is no such room.
    [[nodiscard]] std::shared_ptr<LiveRoom> open(const std::string& name);
    /// For a socket that belongs to no room.
    [[nodiscard]] server::EventLoop& any_loop() { return loops_.front(); }

    /// Sends everyone away and writes every save. Call nothing else from then on.
    void stop(std::chrono::milliseconds patience);

private:
    /// These need the mutex held.
    [[nodiscard]] std::shared_ptr<LiveRoom> find_live(std::string_view name) const;
    [[nodiscard]] std::expected<void, Refusal> may_remove(const storage::RoomEntry& room,
                                                          storage::AccountId asker) const;
    [[nodiscard]] server::EventLoop& quietest_loop();

    storage::Store& store_;
    server::RoomLimits limits_;
    Saver saver_;
    SlowTickAlarm alarm_;
    std::mutex mutex_;  ///< Held across calls to the store, so no loop ever takes it.
    std::map<std::string, std::weak_ptr<LiveRoom>, std::less<>> live_;
    std::jthread saving_;
    std::deque<server::EventLoop> loops_;  ///< Last, since what runs on them uses all the rest.
};

}  // namespace yard::cursors
