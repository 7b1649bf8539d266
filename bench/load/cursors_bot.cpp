#include "cursors_bot.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "colyseus.h"
#include "games/cursors/common/protocol.h"
#include "games/cursors/sim/level.h"

namespace yard::bench {
namespace {

using test::Frame;

constexpr float orbit_px = 450;
constexpr float orbit_radians_per_second = 2;

}  // namespace

Vec2 orbit(Vec2 centre, float seconds) {
    const float angle = seconds * orbit_radians_per_second;
    return centre + orbit_px * Vec2{std::cos(angle), std::sin(angle)};
}

CursorsBot::CursorsBot(const JoinRequest& join_request)
    : Bot(join_request),
      protocol_(join_request.protocol),
      centre_(cursors::built_in_levels().front().geometry.bodies.front().placement.position()) {}

std::string CursorsBot::take_turn(float seconds) {
    const Vec2 pointer = orbit(centre_, seconds);
    std::string bytes = framed(cursors::Move{pointer});
    if (!std::exchange(is_holding_, true)) bytes += framed(cursors::Grab{.press = pointer});
    return bytes;
}

void CursorsBot::hear(std::string_view bytes, WallTime time) {
    const auto size = static_cast<std::uint32_t>(bytes.size());
    if (protocol_ == Protocol::Colyseus) {
        if (bytes.starts_with(colyseus::join_room)) send(bytes_of(Frame{.payload = {colyseus::join_room}}));
        if (bytes.starts_with(colyseus::state_patch)) arrivals_.push_back({.bytes = size, .time = time});
        return;
    }
    const std::optional<cursors::ServerMessage> message = cursors::decode_server_message(bytes);
    if (!message) throw std::runtime_error("the server sent what is no message");
    if (const auto* geometry = std::get_if<cursors::Geometry>(&*message)) {
        centre_ = geometry->bodies.empty() ? geometry->start : geometry->bodies.front().placement.position();
        is_holding_ = false;
    } else if (const auto* snapshot = std::get_if<cursors::Snapshot>(&*message)) {
        const bool shows_a_pull =
            std::ranges::any_of(snapshot->cursors, [](const auto& cursor) { return cursor.pull > 0; });
        arrivals_.push_back({snapshot->tick, size, shows_a_pull, time});
    }
}

std::string CursorsBot::framed(const cursors::ClientMessage& message) const {
    return bytes_of(Frame{.payload = protocol_ == Protocol::Ours ? encode(message) : colyseus::bytes_of(message)});
}

}  // namespace yard::bench
