// course.h: a map made ready to drive. It never changes, so any number of attempts can share one.
#pragma once

#include <memory>
#include <string_view>

#include "engine/core/result.h"
#include "kits/town/maps/layout.h"

namespace yard::park {

/// An obstacle is in the car's way if it shares this much of its height.
inline constexpr float min_obstacle_height_m = 0.001f;
/// A floor must share this much. With less, a box would push the car up or down, where it cannot go.
inline constexpr float min_wall_height_m = 0.15f;

struct Course {
    explicit Course(maps::Map source);

    [[nodiscard]] float height_shared_with_car(const maps::Box& box) const;

    const maps::Map map;
    const maps::Layout layout;
    const std::uint64_t fingerprint;
    const Vec3 car_size;
    const maps::Drive drive;
};

/// Fails for a file that does not open, and for a map with a blocking error.
[[nodiscard]] Result<std::shared_ptr<Course>> load_course(std::string_view map_text);

/// The vehicles that fit the target and, at the spawn, the zone.
[[nodiscard]] std::vector<const maps::Asset*> vehicles_that_fit(const Course& course);

/// The id of the player's rod. It is simulated as the vehicle nearest its size, so that its runs can be solved,
/// shared and checked.
inline constexpr std::string_view own_rod_id = "rod";
/// Null if none fits.
[[nodiscard]] const maps::Asset* stand_in_for_rod(const Course& course);

/// The same map in another vehicle, which must be one that fits.
[[nodiscard]] Result<std::shared_ptr<Course>> with_vehicle(const Course& course, std::string_view vehicle_id);

}  // namespace yard::park
