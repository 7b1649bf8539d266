// Records a scripted win of each of RC's challenges into a folder, after a deliberate change to the car or the shop.
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "engine/core/bytes.h"
#include "games/rc/sim/shop/shop.h"
#include "games/rc/test_driver.h"

namespace yard::rc {
namespace {

using Route = std::vector<TestDriver::Waypoint>;

/// The racing line, moved over to each trail of prizes that lies beside it.
Route through_the_trails() {
    Route route;
    const std::vector<Vec3>& line = shop().venue.racing_line;
    for (std::size_t leg = 0; leg < line.size(); ++leg) {
        const Vec3 along = line[(leg + 1) % line.size()] - line[leg];
        for (int part = 0, parts = static_cast<int>(glm::length(along) / 4) + 1; part < parts; ++part) {
            const Vec3 point = line[leg] + along * (static_cast<float>(part) / parts);
            const Vec3 prize =
                std::ranges::min(shop().venue.prizes, {}, [&](Vec3 place) { return glm::distance(place, point); });
            const Vec3 left = glm::normalize(glm::cross(y_axis, along));
            const float aside_m =
                glm::distance(prize, point) < 2.6f ? std::clamp(glm::dot(prize - point, left), -1.3f, 1.3f) : 0;
            route.push_back({on_ground(point + left * aside_m), 8.5f});
        }
    }
    return route;
}

/// East over the flip ramp, and back west across the train table.
Route stunt_circuit() {
    return {{{-42.3f, 13}, 6}, {{-42.3f, 4.5f}, 5}, {{-39, 3}, 5}, {{-27, 3}},  {{12, 3.5f}},
            {{16, 7}, 7},      {{14.5f, 12}, 7},    {{9, 14}},     {{-12, 14}}, {{-37, 15}, 8}};
}

/// From the start, the wrong way round the last bend.
Route to_the_stunts() { return {{{-27, 33}, 4}, {{-36, 32.5f}}, {{-42, 28}, 7}, {{-42, 20}}}; }

Replay record(Mode mode) {
    Round round(shop().venue, mode);
    round.add_car(0);
    Recorder recorder(round);
    const auto follow = [&](const Route& route, std::size_t laps) {
        TestDriver driver(route);
        driver.does_tricks = mode == Mode::Stunts || mode == Mode::Finale;
        while (!round.has_ended() && driver.waypoints_passed() < route.size() * laps) {
            const Input input = driver.decide(round.racer(0)->car, round.world());
            recorder.record(round, input);
            round.step({input});
        }
    };
    if (mode == Mode::Clock) follow(TestDriver::route_along(shop().venue.racing_line), 3);
    if (mode == Mode::Treasure || mode == Mode::Finale) follow(through_the_trails(), 1);
    if (mode == Mode::Finale) follow({{{-19, 33}, 6}}, 1);
    follow(to_the_stunts(), 1);
    follow(stunt_circuit(), 100);
    return recorder.finish(round);
}

}  // namespace
}  // namespace yard::rc

int main(int count, char** arguments) {
    using namespace yard;
    if (count != 2) return 2;
    int losses = 0;
    for (const rc::Rules& rules : rc::all_rules()) {
        if (!rules.is_shop_challenge()) continue;
        const Replay run = rc::record(rules.mode);
        const std::string name(rules.id);
        std::ofstream(std::filesystem::path(arguments[1]) / (name + ".replay"), std::ios::binary) << encode(run);
        std::printf("%s: %s in %.2f s with %u points, hash %s\n", name.c_str(), run.outcome.won ? "won" : "LOST",
                    run.outcome.steps * rc::step_s, run.outcome.score, to_hex(run.outcome.state_hash).c_str());
        if (!run.outcome.won) ++losses;
    }
    return losses;
}
