// track_circuit.h: the rules of a lap: where a car is on it, when it has passed a checkpoint, and when it is put back.
#pragma once

#include "games/rc/track/lanes.h"

namespace yard::rc {

class TrackCircuit final : public Circuit {
public:
    /// A car that is off the course or helpless for this long is put back on it. So no checkpoint can be missed.
    static constexpr int lost_steps = 2 * steps_per_second;

    /// The lanes are those between the venue's fixed obstacles.
    TrackCircuit(TrackLayout layout, std::vector<Lane> lanes, int laps);

    [[nodiscard]] const TrackLayout& layout() const { return layout_; }
    [[nodiscard]] std::span<const Lane> lanes() const { return lanes_; }
    /// On the ground at that section or before it, where a car can stand and has a run-up to whatever comes next.
    [[nodiscard]] Pose spot_before(std::uint32_t section) const;

    [[nodiscard]] int laps() const override { return laps_; }
    [[nodiscard]] std::optional<Ground> cast(Vec3 origin, Vec3 direction, float reach_m) const override;
    std::optional<Impact> guide(const Pose& pose, const Wheels& wheels, physics::Velocity& velocity) const override;
    Incident follow(Round& round, std::size_t index, bool is_reset_asked) const override;
    [[nodiscard]] Vec3 point_ahead(const CircuitPlace& place, float ahead_m) const override;

private:
    /// The part of the lap in which a car is looked for.
    struct Sector {
        float checkpoint_m;
        float length_m;
    };

    [[nodiscard]] Sector sector_of(const Round& round, const Racer& racer) const;
    /// Counting on through every lap.
    [[nodiscard]] Sector sector_to(std::size_t checkpoint) const;
    /// The section of the one that it has passed, or else the first of the lap.
    [[nodiscard]] std::uint32_t last_checkpoint_of(const Racer& racer) const;
    /// It is negative just past the checkpoint.
    [[nodiscard]] float distance_to(const Sector& sector, float lap_m) const;
    /// Updates the place, if the car is on the course or over it. Returns whether it is on it.
    bool find(const Car& car, const Sector& sector, CircuitPlace& place) const;
    [[nodiscard]] std::uint32_t safe_section_before(std::uint32_t section, const Sector& sector) const;
    void put_back(Round& round, std::size_t index) const;

    TrackLayout layout_;
    std::vector<Lane> lanes_;
    std::vector<bool> is_safe_;  ///< By section: a car can be set down there.
    int laps_;
};

}  // namespace yard::rc
