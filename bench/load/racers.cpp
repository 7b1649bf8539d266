#include "party_node.h"
#include "rc_bot.h"
#include "scenarios.h"
#include "support/temporary_folder.h"

namespace yard::bench {
namespace {

using namespace std::chrono_literals;

constexpr auto gathering = 3s;
/// So that the parties are at different points of their races.
constexpr auto first_starts_within = 40s;
constexpr auto warm_up = 48s;
constexpr auto measured_time = 60s;
constexpr auto rest = 1s;
/// IP's header and TCP's, with its timestamps.
constexpr double packet_header_bytes = 52;

/// Of the players who have had one socket throughout, the one who was sent the most.
nlohmann::json most_traffic(const Crowd<RcBot>& crowd, const std::vector<std::pair<std::uint32_t, Traffic>>& before,
                            Seconds elapsed) {
    double bytes = 0;
    double with_headers = 0;
    std::size_t counted = 0;
    for (std::size_t seat = 0; const auto& [round, start] : before) {
        const RcBot& bot = *crowd.at(seat++);
        if (bot.guest().round != round) continue;
        const Traffic end = bot.traffic();
        const auto sent = static_cast<double>(end.bytes - start.bytes);
        bytes = std::max(bytes, sent);
        with_headers = std::max(with_headers, sent + packet_header_bytes * (end.packets - start.packets));
        ++counted;
    }
    return {{"players", counted},
            {"bytesPerSecond", bytes / elapsed.count()},
            {"withHeaders", with_headers / elapsed.count()}};
}

}  // namespace

nlohmann::json measure_racers(const std::string& program, std::size_t players) {
    const test::TemporaryFolder data;
    const PartyNode node(program, "--data", data.path());
    const ServerProcess& server = node.server();
    std::vector<std::string> passes(players / room_size);
    for (std::string& pass : passes) pass = node.start_party();
    PartyTally tally;
    Crowd<RcBot> crowd(players);
    crowd.fill(players, [&](std::size_t seat) {
        const std::size_t party = seat % passes.size();
        return Guest{.port = server.port(),
                     .pass = passes[party],
                     .number = seat,
                     .game = "rc",
                     .level = "race",
                     .rest = gathering + Seconds(first_starts_within) * party / passes.size(),
                     .tally = &tally};
    });
    follow_parties(crowd, warm_up, rest);

    tally = {};
    std::vector<std::pair<std::uint32_t, Traffic>> traffic(players);
    for (std::size_t seat = 0; seat < players; ++seat)
        traffic[seat] = {crowd.at(seat)->guest().round, crowd.at(seat)->traffic()};
    const Ticks before = node.ticks();
    const Clock::time_point start = Clock::now();
    const Seconds cpu_before = server.cpu_time();
    follow_parties(crowd, measured_time, rest);
    const Seconds elapsed = Clock::now() - start;
    const Ticks after = node.ticks();
    return {{"ticks", after.all - before.all},
            {"ticksOnTime", after.on_time - before.on_time},
            {"cpuSeconds", (server.cpu_time() - cpu_before).count()},
            {"seconds", elapsed.count()},
            {"peakMemoryMb", server.peak_memory_mb()},
            {"traffic", most_traffic(crowd, traffic, elapsed)},
            {"seen", tally.to_json()}};
}

}  // namespace yard::bench
