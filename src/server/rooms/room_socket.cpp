#include "server/rooms/room_socket.h"

#include <utility>

namespace yard::rooms {

RoomSocket::RoomSocket(net::Player player, Destination room, server::EventLoop& loop, RoomMetrics& metrics)
    : PlayerSocket(loop, metrics), player_(std::move(player)), room_(std::move(room)) {}

void RoomSocket::on_admitted() {
    if (!room_) return socket().close(room_.error());
    (*room_)->enter(socket(), player_);
}

void RoomSocket::on_message(std::string_view bytes) {
    if (room_) (*room_)->receive(socket(), bytes);
}

void RoomSocket::on_closing() {
    if (room_) (*room_)->leave(socket());
}

}  // namespace yard::rooms
