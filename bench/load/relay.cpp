#include "scenarios.h"
#include "showdowns.h"

namespace yard::bench {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;

/// Nobody finishes, so the load is steady.
constexpr Showdowns::Pace pace{.first_starts_within = 0s, .rest = 5s, .least_hesitation = 1h};
constexpr int turns = 3;
constexpr auto settling = 1s;
constexpr auto measured_time = 5s;

json measure_usage(Showdowns& showdowns, const PartyNode& host, const PartyNode& relay) {
    showdowns.play_for(settling);
    while (!showdowns.is_everyone_driving()) showdowns.play_for(settling);
    std::ignore = showdowns.take_tally();
    const Clock::time_point start = Clock::now();
    const Seconds host_before = host.server().cpu_time();
    const Seconds relay_before = relay.server().cpu_time();
    showdowns.play_for(measured_time);
    const Seconds elapsed = Clock::now() - start;
    return {{"hostCoreShare", (host.server().cpu_time() - host_before) / elapsed},
            {"relayCoreShare", (relay.server().cpu_time() - relay_before) / elapsed},
            {"hosted", host.metrics().at("players")},
            {"relayed", relay.metrics().at("relayed_players")},
            {"seen", showdowns.take_tally().to_json()}};
}

}  // namespace

json measure_relay(const std::string& program, const std::string& database, std::size_t players) {
    const PartyNode host(program, "--database", database);
    const PartyNode relay(program, "--database", database);
    Showdowns showdowns(host, players, pace);
    json usage;
    for (int turn = 0; turn < turns; ++turn) {
        if (turn > 0) showdowns.reconnect_to(host);
        usage["direct"].push_back(measure_usage(showdowns, host, relay));
        showdowns.reconnect_to(relay);
        usage["relayed"].push_back(measure_usage(showdowns, host, relay));
    }
    return usage;
}

}  // namespace yard::bench
