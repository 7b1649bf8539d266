// rooms.h: the threads that run this node's occupied rooms, of every kind, and their leases and saves.
#pragma once

#include <deque>
#include <thread>

#include "server/http/options.h"
#include "server/rooms/lease_manager.h"
#include "server/rooms/live_room.h"

namespace yard::rooms {

using RoomLocation = std::variant<storage::NoSuchRoom, std::shared_ptr<LiveRoom>, storage::LeaseHolder>;

/// Calls use the store, so they are for workers and never for a loop.
class Rooms {
public:
    /// The number of players in each room that is in use.
    using Occupancy = std::map<storage::RoomId, int>;

    /// With an address it is one of several nodes, and runs rooms under leases. Without, it must have the store's rooms
    /// to itself.
    Rooms(storage::Store& store, const server::RoomLimits& limits, const std::optional<server::Endpoint>& node_address);

    /// From memory, or else from its save onto the loop with the fewest rooms. Or who else runs it. The caller answers
    /// for the name being one of this kind's.
    [[nodiscard]] RoomLocation open(const RoomKind& kind, const std::string& name);
    /// On every node.
    [[nodiscard]] Occupancy occupancy();
    /// Returns false, and does nothing, if it is in use.
    [[nodiscard]] bool remove(const storage::RoomEntry& room);
    /// Sends away whoever is in a room that has gone from the store.
    void close_removed(std::string_view name);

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
    /// These need the mutex held.
    [[nodiscard]] std::shared_ptr<LiveRoom> find_live(std::string_view name) const;
    [[nodiscard]] Occupancy count_players() const;
    void forget(std::string_view name);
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

}  // namespace yard::rooms
