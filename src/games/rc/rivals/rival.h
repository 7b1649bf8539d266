// rival.h: a driver. It sees what a player could, and its only hold on the car is the input that a player has.
#pragma once

#include "engine/core/random.h"
#include "games/rc/rivals/route.h"

namespace yard::rc {

enum class Skill : std::uint8_t { Easy, Medium, Hard };

struct DrivingStyle {
    float throttle = 1;             ///< How far it ever presses the pedal, but before a jump.
    float daring = 0.94f;           ///< The share of its cornering and its brakes that it plans to use.
    float shortcut_chance = 1;      ///< That it knows those that are quicker.
    std::optional<float> lapses_s;  ///< The mean time between its mistakes, if it makes any.

    [[nodiscard]] static DrivingStyle of(Skill skill);
};

class Rival {
public:
    /// The book must outlive it. The seed decides its mistakes.
    Rival(RouteBook& routes, DrivingStyle style, std::uint64_t seed);

    /// Call once in each step. The car may have been another's until now.
    [[nodiscard]] Input drive(const Round& round, std::size_t index);
    /// Whatever their worth.
    void take_shortcuts(ShortcutSet shortcuts) { wanted_shortcuts_ = shortcuts; }

private:
    /// It runs wide and brakes late for a moment.
    struct Lapse {
        int steps_left = 0;
        float aside_m = 0;
    };

    void take_route(const Round& round, const Car& car, ShortcutSet shortcuts);
    void find_node(const Round& round, const Racer& racer);
    void search(Vec3 place, std::size_t first, std::size_t count, float near_lap_m);
    void err();
    /// The input that gets it going again, if it has stopped making way.
    [[nodiscard]] std::optional<Input> free_itself(const Racer& racer, float bearing);
    /// In the car's axes.
    [[nodiscard]] Vec3 target_for(const Car& car) const;
    [[nodiscard]] float pedal_for(const Car& car, float limit_mps) const;

    RouteBook* routes_;
    DrivingStyle style_;
    Random random_;
    std::optional<ShortcutSet> wanted_shortcuts_;
    ShortcutSet shortcuts_ = 0;
    const Route* route_ = nullptr;
    std::vector<float> limits_;
    std::size_t node_ = 0;  ///< The nearest.
    float shift_m_ = 0;     ///< To the left of its line, to pass.
    Lapse lapse_;
    float best_progress_m_ = std::numeric_limits<float>::lowest();
    int steps_stalled_ = 0;
};

}  // namespace yard::rc
