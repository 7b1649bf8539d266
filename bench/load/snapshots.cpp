#include "snapshots.h"

#include "cursors_bot.h"
#include "games/cursors/common/protocol.h"
#include "games/cursors/common/rules.h"
#include "games/cursors/sim/room.h"
#include "scenarios.h"

namespace yard::bench {
namespace {

using nlohmann::json;

/// With no more digits than the binary form holds.
json state_of(const cursors::Snapshot& snapshot) {
    const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
    json state{{"tick", snapshot.tick},
               {"level", snapshot.level},
               {"levels", snapshot.level_count},
               {"completed", snapshot.completed_levels},
               {"solved", snapshot.solved_goals},
               {"collide", snapshot.toggles.cursors_collide},
               {"wrap", snapshot.toggles.tethers_wrap},
               {"lit", snapshot.is_lit},
               {"complete", snapshot.is_complete}};
    for (const cursors::CursorState& cursor : snapshot.cursors) {
        const Vec2 anchor = cursor.tether.at(0);
        state["cursors"].push_back({{"id", cursor.player},
                                    {"x", cursor.position.x},
                                    {"y", cursor.position.y},
                                    {"held", cursor.held.value_or(cursors::Target()).index},
                                    {"tether", {anchor.x, anchor.y}},
                                    {"pull", rounded(cursor.pull)}});
    }
    for (const cursors::Placement& body : snapshot.bodies) {
        state["bodies"].push_back(
            {{"x", body.position().x}, {"y", body.position().y}, {"angle", rounded(body.angle())}});
    }
    return state;
}

}  // namespace

std::string snapshot_of_pulling(std::size_t players) {
    cursors::Room room;
    const Vec2 block = room.snapshot().bodies.at(0).position();
    const auto pointer = [&](cursors::PlayerId id, float seconds) { return orbit(block, seconds + 0.1f * id); };
    while (room.player_count() < players) {
        const cursors::PlayerId id = room.join({.account = static_cast<cursors::AccountId>(room.player_count())});
        room.receive(id, cursors::Grab{.press = pointer(id, 0)});
    }
    std::string largest;
    for (int tick = 0; tick < 60 * cursors::ticks_per_second; ++tick) {
        const float seconds = static_cast<float>(tick) / cursors::ticks_per_second;
        for (cursors::PlayerId id = 0; id < players; ++id) room.receive(id, cursors::Move{pointer(id, seconds)});
        room.step();
        if (std::string bytes = encode(room.snapshot()); bytes.size() >= largest.size()) largest = std::move(bytes);
    }
    return largest;
}

json measure_snapshot(std::size_t players) {
    const std::string bytes = snapshot_of_pulling(players);
    const std::optional<cursors::ServerMessage> message = cursors::decode_server_message(bytes);
    if (!message) throw std::runtime_error("a snapshot cannot be read");
    return {{"bytes", bytes.size()}, {"jsonBytes", state_of(std::get<cursors::Snapshot>(*message)).dump().size()}};
}

}  // namespace yard::bench
