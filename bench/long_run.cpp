#include "long_run.h"

#include "kits/town/maps/map_file.h"
#include "support/driving.h"

namespace yard::bench {
namespace {

maps::Map fullest_level() {
    std::vector<maps::Map> levels;
    for (const auto& file : std::filesystem::directory_iterator(test::checkout / "content/park/levels"))
        levels.push_back(maps::read_map(test::read_file(file)).value());
    return std::ranges::max(levels, {}, &maps::Map::item_count);
}

/// To and fro, into whatever is near, with a stick that moves on every frame.
void drive_about(test::Drive& drive) {
    constexpr int frames_per_second = 60;
    for (int frame = 0; frame < 89 * frames_per_second; ++frame) {
        const float seconds = static_cast<float>(frame) / frames_per_second;
        drive.hold(park::Input::from_shares(std::cos(seconds), std::sin(0.7f * seconds)), 1.0 / frames_per_second);
    }
    drive.hold(test::brake, 3);
}

}  // namespace

LongRun long_run() {
    maps::Map map = fullest_level();
    map.time_limit_s = 120;
    test::Drive rehearsal(map);
    drive_about(rehearsal);
    map.target = rehearsal.attempt.car_footprint();
    map.target.width += 0.1;
    map.target.length += 0.1;

    test::Drive drive(map);
    drive_about(drive);
    return {std::move(map), drive.attempt.replay()};
}

}  // namespace yard::bench
