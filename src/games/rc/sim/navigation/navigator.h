// navigator.h: where each player's arrow points: along a route that can be driven, to the next star, or else to the
// nearest prize, or in a toy town to its parking bay; on a pitch, straight at the ball. It only reads a round, so it
// cannot change a run.
#pragma once

#include "games/rc/sim/chase_camera.h"
#include "games/rc/sim/navigation/routes.h"
#include "games/rc/sim/round.h"

namespace yard::rc {

struct Aim {
    enum class Goal : std::uint8_t { Star, Prize, Bay, Ball, Course };
    Goal goal;
    Vec3 point;  ///< On the ground, a little way along the route.

    /// As the arrow shows it: clockwise from the camera's line to the car.
    [[nodiscard]] float angle_from(Vec3 car, const Shot& shot) const;
};

class Navigator {
public:
    /// One of the two below. A module that never names `aim` downloads none of the route finding.
    using Method = std::optional<Aim> (Navigator::*)(const Round& round, const Racer& racer);

    /// The venue must outlive it. Its grid is made when an arrow is first needed.
    explicit Navigator(const Venue& venue) : venue_(&venue), to_stars_(venue.checkpoints.size()) {}

    /// Nothing if there is nowhere to go, or no way there.
    [[nodiscard]] std::optional<Aim> aim(const Round& round, const Racer& racer);
    /// The same, in a venue that has a circuit.
    [[nodiscard]] std::optional<Aim> aim_along_circuit(const Round& round, const Racer& racer);

private:
    [[nodiscard]] const NavGrid& grid();
    [[nodiscard]] Routes& routes_to_star(const Racer& racer);
    [[nodiscard]] Routes& routes_to_prizes(const Round& round);
    [[nodiscard]] Routes& routes_to_bay(Vec3 bay);

    const Venue* venue_;
    std::unique_ptr<NavGrid> grid_;
    std::vector<std::unique_ptr<Routes>> to_stars_;
    std::unique_ptr<Routes> to_prizes_;
    std::vector<Vec3> prizes_left_;
    std::unique_ptr<Routes> to_bay_;
};

}  // namespace yard::rc
