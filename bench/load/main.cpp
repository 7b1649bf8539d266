// Loads a server on loopback, and prints what it measured as JSON.
#include <cstdio>

#include "bare_server.h"
#include "scenarios.h"
#include "server/common/machine.h"

namespace yard::bench {
namespace {

constexpr const char* usage = R"(the arguments are one of
  calm|vandals|submissions PROGRAM
  ours PLAYERS PROGRAM
  bare PLAYERS on-arrival|on-tick
  colyseus PLAYERS NODE SCRIPT
  parties|racers PLAYERS PROGRAM
  relay PLAYERS PROGRAM DATABASE
  snapshot PLAYERS
  soak MINUTES PROGRAM)";

nlohmann::json measure(const std::vector<std::string>& words) {
    const auto is = [&](std::string_view name, std::size_t arguments) {
        return words.size() == 1 + arguments && words[0] == name;
    };
    if (is("calm", 1)) return measure_punctuality(words[1], Disturbance::None);
    if (is("vandals", 1)) return measure_punctuality(words[1], Disturbance::BadClients);
    if (is("submissions", 1)) return measure_punctuality(words[1], Disturbance::Submissions);
    if (is("ours", 2)) return measure_our_cost(words[2], std::stoul(words[1]));
    if (is("bare", 2)) return measure_bare_cost(words[2], std::stoul(words[1]));
    if (is("colyseus", 3)) return measure_colyseus_cost(words[2], words[3], std::stoul(words[1]));
    if (is("parties", 2)) return measure_parties(words[2], std::stoul(words[1]));
    if (is("racers", 2)) return measure_racers(words[2], std::stoul(words[1]));
    if (is("relay", 3)) return measure_relay(words[2], words[3], std::stoul(words[1]));
    if (is("snapshot", 1)) return measure_snapshot(std::stoul(words[1]));
    if (is("soak", 2)) return measure_soak(words[2], std::stoul(words[1]));
    if (is("serve", 1) && words[1] == "on-arrival") serve_bare(Reading::OnArrival);
    if (is("serve", 1) && words[1] == "on-tick") serve_bare(Reading::OnTick);
    throw std::runtime_error(usage);
}

}  // namespace
}  // namespace yard::bench

int main(int argc, char** argv) try {
    yard::server::raise_file_limit();
    std::puts(yard::bench::measure({argv + 1, argv + argc}).dump().c_str());
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "load: %s\n", error.what());
    return 1;
}
