#include "server/rooms/player_socket.h"

#include <utility>

#include "engine/net/room_game.h"
#include "server/auth/replies.h"

namespace yard::rooms {

server::Response PlayerSocket::admit(const std::optional<auth::SignIn>& sign_in,
                                     auth::SocketRegistry& socket_registry) {
    Result<auth::SocketRegistry::Registration> registration =
        socket_registry.admit(sign_in, closer(std::to_underlying(net::CloseReason::SignedOut)));
    if (!registration) return auth::error_reply(server::Status::Unavailable, registration.error());
    registration_ = std::move(*registration);
    return {.status = server::Status::SwitchingProtocols, .socket_handler = shared_from_this()};
}

std::uint16_t PlayerSocket::abuse_code() const { return std::to_underlying(net::CloseReason::Misbehaved); }

void PlayerSocket::on_open(server::Socket& socket) {
    socket_ = &socket;
    on_admitted();
}

void PlayerSocket::on_close() {
    on_closing();
    socket_ = nullptr;
}

std::function<void()> PlayerSocket::closer(std::uint16_t code) {
    return [&loop = loop_, weak = weak_from_this(), code] {
        loop.post([weak, code] {
            const std::shared_ptr<PlayerSocket> player = weak.lock();
            if (player && player->socket_) player->socket_->close(code);
        });
    };
}

}  // namespace yard::rooms
