// player_socket.h: what every player's socket has, wherever its room runs.
#pragma once

#include "server/auth/socket_registry.h"
#include "server/cipher/channel.h"
#include "server/rooms/room_metrics.h"

namespace yard::rooms {

class PlayerSocket : public server::SocketHandler, public std::enable_shared_from_this<PlayerSocket> {
public:
    /// Registers the socket, so that it closes when the sign-in ends. A guest has none. The response opens the socket,
    /// or says which limit was reached.
    [[nodiscard]] server::Response admit(const std::optional<auth::SignIn>& sign_in,
                                         auth::SocketRegistry& socket_registry);
    /// For a socket from another node, before it is admitted.
    void encrypt_with(cipher::Channel channel) { channel_ = std::move(channel); }

    [[nodiscard]] server::EventLoop& loop() const final { return loop_; }
    [[nodiscard]] std::uint16_t abuse_code() const final;
    [[nodiscard]] cipher::Channel* channel() final { return channel_ ? &*channel_ : nullptr; }
    void on_open(server::Socket& socket) final;
    void on_drop(server::Drop reason) final { metrics_.count_drop(reason); }
    void on_close() final;

protected:
    PlayerSocket(server::EventLoop& loop, RoomMetrics& metrics) : loop_(loop), metrics_(metrics) {}

    /// From the call to on_admitted() to the end of on_closing().
    [[nodiscard]] server::Socket& socket() const { return *socket_; }
    [[nodiscard]] RoomMetrics& metrics() const { return metrics_; }
    /// Gives a function that closes the socket if it is open, and that any thread may call at any time.
    [[nodiscard]] std::function<void()> closer(std::uint16_t code);

private:
    virtual void on_admitted() = 0;
    virtual void on_closing() = 0;

    server::EventLoop& loop_;
    RoomMetrics& metrics_;
    auth::SocketRegistry::Registration registration_;
    std::optional<cipher::Channel> channel_;
    server::Socket* socket_ = nullptr;
};

}  // namespace yard::rooms
