#include "games/cursors/online/guest.h"

#include <utility>

namespace yard::cursors {

Guest::Guest(const auth::Account& account, Destination room, server::EventLoop& loop, RoomMetrics& metrics)
    : PlayerSocket(loop, metrics),
      player_{static_cast<AccountId>(account.id), account.display_name, account.colour},
      room_(std::move(room)) {}

void Guest::arrive() {
    if (!room_) return socket().close(room_.error());
    (*room_)->enter(socket(), player_);
}

void Guest::on_message(std::string_view bytes) {
    if (room_) (*room_)->receive(socket(), bytes);
}

void Guest::depart() {
    if (room_) (*room_)->leave(socket());
}

}  // namespace yard::cursors
