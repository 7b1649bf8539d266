// recovery.h: puts one car back on its wheels when it has fallen out of the world or come to rest off them.
#pragma once

#include "games/rc/sim/car.h"

namespace yard::rc {

class Recovery {
public:
    explicit Recovery(const Pose& start) : safe_{start, start} {}

    /// Call after every step. Returns whether the car was moved.
    bool update(Car& car, const VenueWorld& world, bool is_asked);

    /// It has been stranded long enough for its driver to want a hint.
    [[nodiscard]] bool is_stranded() const { return steps_stranded_ > steps_per_second / 2; }

private:
    void remember_safe_place(const Car& car, const VenueWorld& world);
    [[nodiscard]] Pose after_fall(const Car& car, const VenueWorld& world) const;
    [[nodiscard]] Pose after_stranding(const Car& car, const VenueWorld& world);

    std::array<Pose, 2> safe_;  ///< The older first: the newer may be at the very edge.
    std::optional<Vec3> last_righted_at_;
    int steps_stranded_ = 0;
    bool was_asked_ = false;
};

}  // namespace yard::rc
