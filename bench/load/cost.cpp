#include "colyseus.h"
#include "crowd.h"
#include "cursors_bot.h"
#include "games/cursors/sim/level.h"
#include "scenarios.h"
#include "seeded_server.h"

namespace yard::bench {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;

/// Long enough for Node to compile what is hot.
constexpr auto warm_up = 4s;
/// A whole number of the times between saves.
constexpr auto measured_time = 6s;

json measure_cost(const ServerProcess& server, std::size_t players,
                  const std::function<JoinRequest(std::size_t player, const std::string& room)>& join_request_for) {
    Crowd<CursorsBot> crowd(players);
    crowd.fill(players,
               [&](std::size_t seat) { return join_request_for(seat, room_name(seat % (players / room_size))); });
    crowd.play_for(warm_up);

    const auto from = std::chrono::system_clock::now();
    const Seconds cpu_before = server.cpu_time();
    const std::size_t turns_before = crowd.turns_taken();
    crowd.play_for(measured_time);
    const Seconds cpu = server.cpu_time() - cpu_before;
    const Seconds elapsed = std::chrono::system_clock::now() - from;

    std::size_t snapshots = 0;
    std::size_t bytes = 0;
    std::size_t pulling = 0;
    for (std::size_t seat = 0; seat < players; ++seat) {
        if (crowd.at(seat)->is_dropped()) throw std::runtime_error("the server dropped a player");
        for (const Arrival& arrival : crowd.at(seat)->arrivals()) {
            if (arrival.time < from) continue;
            ++snapshots;
            bytes += arrival.bytes;
            pulling += arrival.shows_a_pull ? 1 : 0;
        }
    }
    return {{"cpuS", cpu.count()},
            {"elapsedS", elapsed.count()},
            {"moves", crowd.turns_taken() - turns_before},
            {"snapshots", snapshots},
            {"bytes", bytes},
            {"pulling", pulling}};
}

/// For solids of one piece, as the first level's are.
json boxes_of(const std::vector<cursors::Solid>& solids) {
    json boxes = json::array();
    for (const cursors::Solid& solid : solids) {
        const cursors::Rect& piece = solid.pieces.at(0);
        const Vec2 centre = solid.placement.to_world(piece.centre);
        boxes.push_back({{"x", centre.x},
                         {"y", centre.y},
                         {"angle", solid.placement.angle()},
                         {"halfX", piece.half.x},
                         {"halfY", piece.half.y},
                         {"mass", solid.mass}});
    }
    return boxes;
}

json first_level() {
    const cursors::Geometry& geometry = cursors::built_in_levels().front().geometry;
    return {{"walls", boxes_of(geometry.walls)},
            {"block", boxes_of(geometry.bodies).at(0)},
            {"goal", boxes_of({{.pieces = {geometry.goals.at(0).area}}}).at(0)}};
}

}  // namespace

json measure_our_cost(const std::string& program, std::size_t players) {
    const SeededServer host(program, players, players / room_size);
    return measure_cost(host.server(), players, std::bind_front(&SeededServer::join_request, &host));
}

json measure_bare_cost(const std::string& reading, std::size_t players) {
    const ServerProcess server({"/proc/self/exe", "serve", reading});
    return measure_cost(server, players,
                        [&](std::size_t, const std::string& room) { return JoinRequest{server.port(), '/' + room}; });
}

json measure_colyseus_cost(const std::string& node, const std::string& script, std::size_t players) {
    const ServerProcess server({node, script, first_level().dump()});
    return measure_cost(server, players, [&](std::size_t, const std::string& room) {
        return colyseus::reserve_seat(server.port(), room);
    });
}

}  // namespace yard::bench
