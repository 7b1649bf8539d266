// live_room.h: a room while it is in memory: its sockets, its timer, and when it is saved. It runs only while
// its lease is held.
#pragma once

#include <atomic>

#include "server/http/socket.h"
#include "server/rooms/lease.h"
#include "server/rooms/room_kind.h"
#include "server/rooms/room_metrics.h"
#include "server/rooms/saver.h"
#include "server/rooms/slow_tick_alarm.h"

namespace yard::rooms {

/// Shared by its players, by those on their way in, by its timer and by a save that is still to be written.
/// Its const members are for any thread, and the others for its loop. A fault closes this room and no other.
class LiveRoom final : public std::enable_shared_from_this<LiveRoom>, private net::Outbox {
public:
    struct Context {
        server::EventLoop& loop;
        Saver& saver;
        SlowTickAlarm& alarm;
        RoomMetrics& metrics;
        std::size_t max_players;
        std::uint32_t ticks_between_saves;
    };

    /// With a later release's save it is closed from the start, and so saves nothing. With any other that cannot be
    /// read, its game starts again. Both are logged.
    LiveRoom(const RoomKind& kind, std::string_view name, const storage::RoomSave& save, std::shared_ptr<Lease> lease,
             const Context& context);

    [[nodiscard]] storage::RoomId id() const { return id_; }
    [[nodiscard]] server::EventLoop& loop() const { return context_.loop; }
    [[nodiscard]] int player_count() const { return lease_->players(); }
    /// If so, its first save will replace one that it could not read.
    [[nodiscard]] bool has_restarted() const { return has_restarted_; }
    [[nodiscard]] bool is_closed() const { return close_code_ != 0 || !lease_->is_held(); }

    /// Closes the socket if it cannot be seated, or the player's older one if it can.
    void enter(server::Socket& socket, const net::Player& player);
    /// These two do nothing for a socket without a seat.
    void receive(server::Socket& socket, std::string_view bytes);
    void leave(server::Socket& socket);

    /// Stops for good and saves. Sockets that come later are closed with this code.
    void halt(std::uint16_t code);
    /// Halts, and closes the open sockets too.
    void close(std::uint16_t code);

private:
    struct Seat {
        server::Socket* socket;
        net::PlayerKey player;
    };

    void send(net::PlayerKey player, std::string bytes) override;
    void send_to_all(std::string bytes) override;
    void send_snapshot(std::string bytes) override;
    void send_snapshot_to(net::PlayerKey player, std::string bytes) override;
    void dismiss(net::PlayerKey player, net::CloseReason reason) override;
    void save_soon() override { ticks_until_save_ = 0; }
    [[nodiscard]] bool is_unsaved() const override { return context_.saver.is_failing(); }

    void seat(server::Socket& socket, const net::Player& player);
    /// Closes it if its lease has lapsed.
    [[nodiscard]] bool check_lease();
    /// Returns whether to keep ticking.
    bool on_timer(std::chrono::nanoseconds lateness);
    void tick();
    void save_if_changed();
    void count_players();
    void guarded(const auto& action);
    /// Runs a call into the game, and saves if that has left the room empty.
    void play(const auto& call);
    void disconnect_all(std::uint16_t code);

    std::string label_;
    storage::RoomId id_;
    storage::Fence fence_;
    std::shared_ptr<Lease> lease_;
    Context context_;
    std::vector<Seat> seats_;
    std::string last_save_;
    std::uint32_t ticks_until_save_ = 0;
    bool has_restarted_ = false;
    bool is_ticking_ = false;
    std::atomic<std::uint16_t> close_code_ = 0;
    std::unique_ptr<net::RoomGame> game_;
};

}  // namespace yard::rooms
