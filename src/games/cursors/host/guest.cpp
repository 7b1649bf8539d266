#include "games/cursors/host/guest.h"

#include <utility>

#include "gate/replies.h"

namespace yard::cursors {
namespace {

using Destination = std::expected<std::shared_ptr<LiveRoom>, Farewell>;

class Guest final : public server::SocketHandler {
public:
    Guest(Player player, Destination room, server::EventLoop& loop)
        : player_(std::move(player)), room_(std::move(room)), loop_(loop) {}

    void hold(gate::Doorman::Pass pass) { pass_ = std::move(pass); }

    void dismiss(Farewell reason) {
        if (socket_) socket_->close(std::to_underlying(reason));
    }

    [[nodiscard]] server::EventLoop& loop() const override { return loop_; }
    [[nodiscard]] std::uint16_t abuse_code() const override { return std::to_underlying(Farewell::Misbehaved); }

    void on_open(server::Socket& socket) override {
        socket_ = &socket;
        if (!room_) return dismiss(room_.error());
        (*room_)->enter(socket, player_);
    }

    void on_message(std::string_view bytes) override {
        if (room_) (*room_)->receive(*socket_, bytes);
    }

    void on_close() override {
        if (room_) (*room_)->leave(*socket_);
        socket_ = nullptr;
    }

private:
    Player player_;
    Destination room_;
    server::EventLoop& loop_;
    gate::Doorman::Pass pass_;
    server::Socket* socket_ = nullptr;
};

Destination destination_of(const server::Form& query, Rooms& rooms) {
    if (query["version"] != std::to_string(protocol_version)) return std::unexpected(Farewell::Reload);
    if (std::shared_ptr<LiveRoom> room = rooms.open(query["room"])) return room;
    return std::unexpected(Farewell::NoSuchRoom);
}

}  // namespace

server::Response receive_guest(const server::Form& query, const accounts::SignIn& sign_in, Rooms& rooms,
                               gate::Doorman& doorman) {
    const accounts::Account& account = sign_in.account;
    const Destination room = destination_of(query, rooms);
    server::EventLoop& loop = room ? (*room)->loop() : rooms.any_loop();
    const auto guest = std::make_shared<Guest>(
        Player{static_cast<AccountId>(account.id), account.display_name, account.colour}, room, loop);

    Result<gate::Doorman::Pass> pass = doorman.admit(sign_in, [&loop, weak = std::weak_ptr(guest)] {
        loop.post([weak] {
            if (const std::shared_ptr<Guest> signed_out = weak.lock()) signed_out->dismiss(Farewell::SignedOut);
        });
    });
    if (!pass) return gate::error_reply(server::Status::Unavailable, pass.error());
    guest->hold(std::move(*pass));
    return {.status = server::Status::SwitchingProtocols, .socket_handler = guest};
}

}  // namespace yard::cursors
