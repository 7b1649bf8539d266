#include "games/cursors/online/live_room.h"

#include <algorithm>
#include <utility>

#include "games/cursors/common/protocol.h"
#include "games/cursors/common/rules.h"
#include "server/common/log.h"
#include "server/common/refusal_log.h"

namespace yard::cursors {
namespace {

using namespace std::chrono_literals;
using server::LogLevel;
using server::Socket;

constexpr std::chrono::nanoseconds tick_period = std::chrono::nanoseconds(1s) / ticks_per_second;

server::Body encoded(ServerMessage message) { return server::make_body(encode(std::move(message))); }

void close_with(Socket& socket, CloseReason reason) { socket.close(std::to_underlying(reason)); }

}  // namespace

LiveRoom::LiveRoom(std::string name, const storage::RoomSave& save, std::shared_ptr<Lease> lease,
                   const Context& context)
    : name_(std::move(name)),
      id_(save.room),
      fence_(save.fence),
      lease_(std::move(lease)),
      context_(context),
      room_(built_in_levels(), save.level),
      last_save_(save.bytes) {
    if (is_newer_save(save.level, save.bytes)) {
        log(LogLevel::Warning, "Room {} was saved by a newer Tinkeryard, and stays closed on this one", name_);
        close_code_ = std::to_underlying(CloseReason::NewerSave);
        return;
    }
    if (save.bytes.empty()) return;
    if (const Result<void> restored = room_.restore(save.bytes); !restored) {
        log(LogLevel::Warning, "Room {} starts level {} again. {} A copy is kept in the table unread_saves", name_,
            room_.level(), restored.error());
        has_restarted_ = true;
    }
}

void LiveRoom::guarded(const auto& action) try { action(); } catch (const std::exception& error) {
    // Its state may be corrupt, so it is not saved. Its players reconnect to the last save.
    log(LogLevel::Error, "Room {} failed, and goes back to its last save: {}", name_, error.what());
    disconnect_all(server::internal_error);
}

void LiveRoom::enter(Socket& socket, const Player& player) {
    if (check_lease()) guarded([&] { seat(socket, player); });
    if (close_code_ != 0) socket.close(close_code_);
}

void LiveRoom::receive(Socket& socket, std::string_view bytes) {
    const auto sender = std::ranges::find(seats_, &socket, &Seat::socket);
    if (sender == seats_.end() || close_code_ != 0) return;
    const std::optional<ClientMessage> message = decode_client_message(bytes);
    if (!message) return close_with(socket, CloseReason::Misbehaved);
    guarded([&] { room_.receive(sender->id, *message); });
}

void LiveRoom::leave(Socket& socket) {
    const auto leaver = std::ranges::find(seats_, &socket, &Seat::socket);
    if (leaver == seats_.end()) return;
    const PlayerId id = leaver->id;
    seats_.erase(leaver);
    count_players();
    guarded([&] {
        room_.leave(id);
        if (seats_.empty()) save_if_changed();
    });
}

void LiveRoom::halt(std::uint16_t code) {
    close_code_ = code;
    if (!seats_.empty()) guarded([this] { save_if_changed(); });
}

void LiveRoom::close(std::uint16_t code) {
    halt(code);
    disconnect_all(code);
}

void LiveRoom::seat(Socket& socket, const Player& player) {
    if (const auto older = std::ranges::find(seats_, player.account, &Seat::account); older != seats_.end()) {
        close_with(*older->socket, CloseReason::TakenOver);
        seats_.erase(older);
    }
    if (seats_.size() >= context_.max_players) {
        server::log_refusal("a player, since the room is full", "--max-players-per-room");
        return close_with(socket, CloseReason::RoomFull);
    }

    const PlayerId id = room_.join(player);
    seats_.push_back({&socket, player.account, id});
    count_players();
    for (ServerMessage& message : room_.greeting_for(id)) socket.send(encoded(std::move(message)));
    if (std::exchange(is_ticking_, true)) return;
    ++context_.metrics.rooms;
    loop().repeat(tick_period, std::bind_front(&LiveRoom::on_timer, shared_from_this()));
}

bool LiveRoom::check_lease() {
    if (close_code_ == 0 && !lease_->is_held()) {
        log(LogLevel::Warning, "Room {} stops here, since its lease was not renewed", name_);
        ++context_.metrics.lost_leases;
        close(server::try_again_later);  // Its save counts only if no other node has taken the room.
    }
    return close_code_ == 0;
}

bool LiveRoom::on_timer(std::chrono::nanoseconds lateness) {
    is_ticking_ = !seats_.empty() && check_lease();
    if (!is_ticking_) {
        --context_.metrics.rooms;
        return false;
    }
    context_.metrics.tick_lateness.add(lateness);
    const auto start = SlowTickAlarm::Clock::now();
    guarded([this] { tick(); });
    if (const auto end = SlowTickAlarm::Clock::now(); context_.alarm.should_warn(start, end)) {
        log(LogLevel::Warning, "A tick of room {} took {} ms, with {} players", name_, (end - start) / 1ms,
            seats_.size());
    }
    return true;
}

void LiveRoom::tick() {
    room_.step();
    for (ServerMessage& message : room_.take_messages()) {
        const server::Body bytes = encoded(std::move(message));
        for (const Seat& each : seats_) each.socket->send(bytes);
    }

    Snapshot snapshot = room_.snapshot();
    snapshot.is_unsaved = context_.saver.is_failing();
    const Progress progress{snapshot.level, snapshot.is_complete};
    const bool is_save_due =
        std::exchange(progress_, progress) != progress || snapshot.tick % context_.ticks_between_saves == 0;
    const server::Body bytes = encoded(std::move(snapshot));
    for (const Seat& each : seats_) each.socket->send_latest(bytes);
    if (is_save_due) save_if_changed();
}

void LiveRoom::save_if_changed() {
    std::string save = room_.save();
    if (save == last_save_) return;
    last_save_ = save;
    context_.saver.queue({.room = id_, .level = room_.level(), .bytes = std::move(save), .fence = fence_},
                         shared_from_this());
}

void LiveRoom::count_players() {
    const auto players = static_cast<int>(seats_.size());
    context_.metrics.players += players - lease_->players();
    lease_->set_players(players);
}

void LiveRoom::disconnect_all(std::uint16_t code) {
    close_code_ = code;
    for (const Seat& each : std::exchange(seats_, {})) each.socket->close(code);
    count_players();
}

}  // namespace yard::cursors
