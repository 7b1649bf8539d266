// driving.h: inputs by name, and a car to give them to.
#pragma once

#include <cmath>
#include <sstream>

#include "games/park/sim/attempt.h"
#include "games/park/sim/controls.h"
#include "support/files.h"
#include "support/maps.h"

namespace yard::test {

inline constexpr park::Input coast{};
inline constexpr park::Input forward{.pedal = 127};
inline constexpr park::Input reverse{.pedal = -127};
inline constexpr park::Input brake{.brake = true};
inline constexpr park::Input forward_right{.steer = 127, .pedal = 127};
inline constexpr park::Input reverse_right{.steer = 127, .pedal = -127};

struct Drive {
    explicit Drive(maps::Map map) : course(std::move(map)) {}

    Drive& hold(park::Input input, double seconds) {
        for (long step = std::lround(seconds * park::steps_per_second); step > 0; --step) attempt.step(input);
        return *this;
    }

    /// Each line of a script is a number of frames at 60 a second, then the keys that are held.
    Drive& play(const std::string& script_name) {
        std::istringstream script(read_file(checkout / "tests/fixtures/runs" / (script_name + ".keys")));
        for (std::string line; std::getline(script, line);) {
            const auto held = [&](const char* key) { return (line + " ").contains(key) ? 1.0f : 0.0f; };
            hold(park::input_from({held(" W "), held(" S "), held(" Space ") > 0, held(" D ") - held(" A ")}),
                 std::stoi(line) / 60.0);
        }
        return *this;
    }

    [[nodiscard]] Vec3 position() const { return attempt.world().car_pose().position; }
    [[nodiscard]] double heading() const { return attempt.car_footprint().heading_degrees; }
    [[nodiscard]] float speed() const { return attempt.world().motion().speed_mps; }
    [[nodiscard]] const park::AttemptState& state() const { return attempt.state(); }

    park::Course course;
    park::Attempt attempt{course};
};

}  // namespace yard::test
