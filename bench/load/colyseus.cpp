#include "colyseus.h"

#include <format>

#include <nlohmann/json.hpp>

#include "support/client.h"

namespace yard::bench::colyseus {

JoinRequest reserve_seat(std::uint16_t port, const std::string& room) {
    const std::string options = nlohmann::json{{"title", room}}.dump();
    test::Client client(port);
    client.send(
        std::format("POST /matchmake/joinOrCreate/cursors HTTP/1.0\r\nHost: localhost\r\n"
                    "Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{}",
                    options.size(), options));
    client.read_head();
    const nlohmann::json seat = nlohmann::json::parse(client.read_until_closed());
    const auto field = [&](const char* name) { return seat.at(name).get<std::string>(); };
    return {.port = port,
            .target = std::format("/{}/{}?sessionId={}", field("processId"), field("roomId"), field("sessionId")),
            .protocol = Protocol::Colyseus};
}

std::string bytes_of(const cursors::ClientMessage& message) {
    const auto* grab = std::get_if<cursors::Grab>(&message);
    const Vec2 point = grab ? grab->press : std::get<cursors::Move>(message).pointer;
    std::string bytes{room_data, static_cast<char>(message.index())};
    nlohmann::json::to_msgpack(nlohmann::json::array({point.x, point.y}), bytes);
    return bytes;
}

}  // namespace yard::bench::colyseus
