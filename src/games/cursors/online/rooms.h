// rooms.h: every room in the store, and the threads that run the occupied ones that are this node's.
#pragma once

#include <deque>
#include <expected>
#include <thread>

#include "games/cursors/online/lease_manager.h"
#include "games/cursors/online/live_room.h"
#include "server/http/options.h"

namespace yard::cursors {

struct RoomListing {
    std::string name;
    int players = 0;
    std::uint32_t level = 1;
    std::string level_title;
    bool can_delete = false;
};

struct Refusal {
    server::Status status;
    std::string message;
};

using RoomLocation = std::variant<storage::NoSuchRoom, std::shared_ptr<LiveRoom>, storage::LeaseHolder>;

/// Calls use the store, so they are for workers and never for a loop.
class Rooms {
public:
    /// Makes the room "main" if there is none. With an address it is one of several nodes, and runs rooms under leases.
    /// Without, it must have the store's rooms to itself.
    Rooms(storage::Store& store, const server::RoomLimits& limits, const std::optional<server::Endpoint>& node_address);

    [[nodiscard]] std::vector<RoomListing> list(storage::AccountId viewer);
    [[nodiscard]] bool exists(std::string_view name) const;
    [[nodiscard]] std::expected<void, Refusal> create(std::string_view name, storage::AccountId maker);
    [[nodiscard]] std::expected<void, Refusal> remove(std::string_view name, storage::AccountId asker);

    /// From memory, or else from its save onto the loop with the fewest rooms. Or who else runs it.
    [[nodiscard]] RoomLocation open(const std::string& name);

    /// These four do not use the store. The first is for a socket that belongs to no room here, and so should not wait
    /// for a tick.
    [[nodiscard]] server::EventLoop& roomless_loop() { return roomless_loops_[turn_++ % roomless_loops_.size()]; }
    [[nodiscard]] RoomMetrics& metrics() { return metrics_; }
    [[nodiscard]] std::stop_token stopping() const { return stopping_.get_token(); }
    /// The secret that this node's leases carry, if it takes any.
    [[nodiscard]] std::optional<std::string> node_key() const;

    /// Writes every save, gives back every lease and closes every socket. Call nothing else from then on.
    void stop(std::chrono::milliseconds timeout);

private:
    /// The number of players in each room that is in use.
    using Occupancy = std::map<storage::RoomId, int>;

    /// These need the mutex held.
    [[nodiscard]] std::shared_ptr<LiveRoom> find_live(std::string_view name) const;
    [[nodiscard]] Occupancy occupancy() const;
    [[nodiscard]] Acquisition acquire(const std::string& name);
    void hand_over();
    [[nodiscard]] server::EventLoop& least_loaded_loop();

    storage::Store& store_;
    server::RoomLimits limits_;
    Saver saver_;
    SlowTickAlarm alarm_;
    RoomMetrics metrics_;
    std::unique_ptr<LeaseManager> leases_;  ///< Null on a server that is alone.
    std::stop_source stopping_;
    std::atomic<std::size_t> turn_ = 0;
    std::mutex mutex_;  ///< Held across calls to the store, so no loop ever takes it.
    std::map<std::string, std::weak_ptr<LiveRoom>, std::less<>> live_;
    std::jthread saving_;
    std::jthread renewing_leases_;
    // Last, since what runs on them uses all the rest.
    std::deque<server::EventLoop> loops_;
    std::deque<server::EventLoop> roomless_loops_;
};

}  // namespace yard::cursors
