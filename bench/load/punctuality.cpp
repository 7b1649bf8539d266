#include <algorithm>
#include <map>

#include "crowd.h"
#include "cursors_bot.h"
#include "scenarios.h"
#include "seeded_server.h"
#include "submitters.h"

namespace yard::bench {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t players = 1'000;
constexpr std::size_t rooms = players / room_size;
constexpr std::size_t max_bad_clients = 60;
constexpr auto warm_up = 2s;
/// Long enough for the server to give up on a client that answers no ping.
constexpr auto measured_time = 40s;
constexpr Milliseconds on_time{10};

/// For each tick due in the window, how late it reached the last of a room's players: the whole window, if one
/// never got it.
/// The room's schedule is taken from the earliest that any of its ticks arrived.
std::vector<Milliseconds> lateness_in_room(const Crowd<CursorsBot>& crowd, std::size_t room, WallTime from,
                                           WallTime to) {
    WallTime tick_zero = WallTime::max();
    std::map<std::int64_t, std::vector<WallTime>> arrivals;
    for (std::size_t index = room; index < players; index += rooms) {
        for (const Arrival& arrival : crowd.at(index)->arrivals()) {
            tick_zero = std::min(tick_zero, arrival.time - arrival.tick * tick_period);
            arrivals[arrival.tick].push_back(arrival.time);
        }
    }
    if (arrivals.empty()) throw std::runtime_error("a room sent no snapshot");
    std::vector<Milliseconds> lateness;
    for (std::int64_t tick = (from - tick_zero) / tick_period; tick < (to - tick_zero) / tick_period; ++tick) {
        const std::vector<WallTime>& times = arrivals[tick];
        lateness.push_back(times.size() < room_size
                               ? Milliseconds(measured_time)
                               : Milliseconds(std::ranges::max(times) - tick_zero - tick * tick_period));
    }
    return lateness;
}

nlohmann::json ticks_of(const Crowd<CursorsBot>& crowd, WallTime from, WallTime to) {
    std::vector<Milliseconds> all;
    for (std::size_t room = 0; room < rooms; ++room)
        std::ranges::copy(lateness_in_room(crowd, room, from, to), std::back_inserter(all));
    std::ranges::sort(all);
    return {{"count", all.size()},
            {"late", all.end() - std::ranges::lower_bound(all, on_time)},
            {"medianMs", all[all.size() / 2].count()},
            {"percentile99Ms", all[all.size() * 99 / 100].count()},
            {"worstMs", all.back().count()}};
}

std::size_t count_dropped(const Crowd<CursorsBot>& crowd, std::size_t first, std::size_t count) {
    std::size_t dropped = 0;
    for (std::size_t seat = first; seat < first + count; ++seat) dropped += crowd.at(seat)->is_dropped() ? 1 : 0;
    return dropped;
}

}  // namespace

nlohmann::json measure_punctuality(const std::string& program, Disturbance disturbance) {
    const SeededServer host(program, players + max_bad_clients, rooms);
    const ServerProcess& server = host.server();
    Submitters submitters;
    Crowd<CursorsBot> crowd(players + max_bad_clients);
    crowd.fill(players, [&](std::size_t seat) { return host.join_request(seat, room_name(seat % rooms)); });
    crowd.play_for(warm_up);

    const WallTime from = std::chrono::system_clock::now();
    const Clock::time_point start = Clock::now();
    const Seconds cpu_before = server.cpu_time();
    if (disturbance == Disturbance::Submissions) submitters.start(server.port(), host.tokens().subspan(players));
    constexpr std::array misbehaviours{Behaviour::StopsReading, Behaviour::Floods, Behaviour::SendsGarbage};
    const std::size_t bad_clients = disturbance == Disturbance::BadClients ? max_bad_clients : 0;
    for (std::size_t index = 0; index < bad_clients; ++index) {
        crowd.seat(players + index, host.join_request(players + index, room_name(index)))
            .behave(misbehaviours[index % misbehaviours.size()]);
        crowd.play_for(100ms);
    }
    crowd.play_for(start + measured_time - Clock::now());
    const double core_share = (server.cpu_time() - cpu_before) / (Clock::now() - start);
    crowd.play_for(1s);  // For the last ticks to arrive.

    nlohmann::json answers = nlohmann::json::object();
    for (const auto& [status, count] : submitters.stop()) answers[std::to_string(status)] = count;
    return {{"ticks", ticks_of(crowd, from, from + measured_time)},
            {"peakMemoryMb", server.peak_memory_mb()},
            {"coreShare", core_share},
            {"playersDropped", count_dropped(crowd, 0, players)},
            {"vandals", bad_clients},
            {"vandalsDropped", count_dropped(crowd, players, bad_clients)},
            {"submissionAnswers", answers}};
}

}  // namespace yard::bench
