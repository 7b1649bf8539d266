#include "server/rooms/live_room.h"

#include <algorithm>
#include <utility>

#include "server/common/log.h"
#include "server/common/refusal_log.h"

namespace yard::rooms {
namespace {

using namespace std::chrono_literals;
using net::CloseReason;
using server::LogLevel;
using server::Socket;

constexpr std::chrono::nanoseconds tick_period = std::chrono::nanoseconds(1s) / net::ticks_per_second;

void close_with(Socket& socket, CloseReason reason) { socket.close(std::to_underlying(reason)); }

}  // namespace

LiveRoom::LiveRoom(const RoomKind& kind, std::string_view name, const storage::RoomSave& save,
                   std::shared_ptr<Lease> lease, const Context& context)
    : label_(kind.label_of(name)),
      id_(save.room),
      fence_(save.fence),
      lease_(std::move(lease)),
      context_(context),
      last_save_(save.bytes) {
    LoadedGame loaded = kind.load({save.level, save.bytes}, *this);
    game_ = std::move(loaded.game);
    has_restarted_ = !loaded.fault.empty();
    if (!game_) {
        log(LogLevel::Warning, "Room {} was saved by a newer Tinkeryard, and stays closed on this one", label_);
        close_code_ = std::to_underlying(CloseReason::NewerSave);
    } else if (has_restarted_) {
        log(LogLevel::Warning, "Room {} starts level {} again. {} A copy is kept in the table unread_saves", label_,
            game_->save().level, loaded.fault);
    }
}

void LiveRoom::guarded(const auto& action) try { action(); } catch (const std::exception& error) {
    // Its state may be corrupt, so it is not saved. Its players reconnect to the last save.
    log(LogLevel::Error, "Room {} failed, and goes back to its last save: {}", label_, error.what());
    disconnect_all(server::internal_error);
}

void LiveRoom::play(const auto& call) {
    guarded([&] {
        call();
        if (seats_.empty()) save_if_changed();
    });
}

void LiveRoom::enter(Socket& socket, const net::Player& player) {
    if (check_lease()) play([&] { seat(socket, player); });
    if (close_code_ != 0) socket.close(close_code_);
}

void LiveRoom::receive(Socket& socket, std::string_view bytes) {
    const auto sender = std::ranges::find(seats_, &socket, &Seat::socket);
    if (sender == seats_.end() || close_code_ != 0) return;
    play([&, player = sender->player] {
        if (!game_->receive(player, bytes)) close_with(socket, CloseReason::Misbehaved);
    });
}

void LiveRoom::leave(Socket& socket) {
    const auto leaver = std::ranges::find(seats_, &socket, &Seat::socket);
    if (leaver == seats_.end()) return;
    const net::PlayerKey player = leaver->player;
    seats_.erase(leaver);
    count_players();
    play([&] { game_->leave(player); });
}

void LiveRoom::halt(std::uint16_t code) {
    close_code_ = code;
    if (!seats_.empty()) guarded([this] { save_if_changed(); });
}

void LiveRoom::close(std::uint16_t code) {
    halt(code);
    disconnect_all(code);
}

void LiveRoom::send(net::PlayerKey player, std::string bytes) {
    const auto seat = std::ranges::find(seats_, player, &Seat::player);
    if (seat != seats_.end()) seat->socket->send(server::make_body(std::move(bytes)));
}

void LiveRoom::send_to_all(std::string bytes) {
    const server::Body shared = server::make_body(std::move(bytes));
    for (const Seat& each : seats_) each.socket->send(shared);
}

void LiveRoom::send_snapshot(std::string bytes) {
    const server::Body shared = server::make_body(std::move(bytes));
    for (const Seat& each : seats_) each.socket->send_latest(shared);
}

void LiveRoom::send_snapshot_to(net::PlayerKey player, std::string bytes) {
    const auto seat = std::ranges::find(seats_, player, &Seat::player);
    if (seat != seats_.end()) seat->socket->send_latest(server::make_body(std::move(bytes)));
}

void LiveRoom::dismiss(net::PlayerKey player, CloseReason reason) {
    const auto seat = std::ranges::find(seats_, player, &Seat::player);
    if (seat == seats_.end()) return;
    close_with(*seat->socket, reason);
    seats_.erase(seat);
    count_players();
}

void LiveRoom::seat(Socket& socket, const net::Player& player) {
    dismiss(player.key, CloseReason::TakenOver);
    if (seats_.size() >= context_.max_players) {
        server::log_refusal("a player, since the room is full", "--max-players-per-room");
        return close_with(socket, CloseReason::RoomFull);
    }

    seats_.push_back({&socket, player.key});
    count_players();
    game_->join(player);
    if (std::exchange(is_ticking_, true)) return;
    ++context_.metrics.rooms;
    loop().repeat(tick_period, std::bind_front(&LiveRoom::on_timer, shared_from_this()));
}

bool LiveRoom::check_lease() {
    if (close_code_ == 0 && !lease_->is_held()) {
        log(LogLevel::Warning, "Room {} stops here, since its lease was not renewed", label_);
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
    play([this] { tick(); });
    if (const auto end = SlowTickAlarm::Clock::now(); context_.alarm.should_warn(start, end)) {
        log(LogLevel::Warning, "A tick of room {} took {} ms, with {} players", label_, (end - start) / 1ms,
            seats_.size());
    }
    return true;
}

void LiveRoom::tick() {
    game_->tick();
    if (ticks_until_save_-- > 0) return;
    ticks_until_save_ = context_.ticks_between_saves - 1;
    save_if_changed();
}

void LiveRoom::save_if_changed() {
    net::RoomSave save = game_->save();
    if (save.bytes == last_save_) return;
    last_save_ = save.bytes;
    context_.saver.queue({.room = id_, .level = save.level, .bytes = std::move(save.bytes), .fence = fence_},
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

}  // namespace yard::rooms
