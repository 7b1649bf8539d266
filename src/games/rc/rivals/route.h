// route.h: the line that a rival takes round a lap, worked out from the track, and how fast a car can follow it.
#pragma once

#include "games/rc/track/track_circuit.h"

namespace yard::rc {

/// A bit for each shortcut that is taken, from the first.
using ShortcutSet = std::uint32_t;

class Route {
public:
    /// They are about a metre apart.
    struct Node {
        const Section* section;
        Lane lane;  ///< Clear of rails, furniture and, where it can be, of loose toys.
        Surface surface;
        float across_m = 0;
        float curvature = 0;
        float length_m = 0;  ///< To the next.

        [[nodiscard]] Vec3 position() const { return section->at(across_m); }
    };

    /// The track must be closed. The circuit must outlive it, and the world be a round's on that circuit.
    Route(const TrackCircuit& circuit, const VenueWorld& world, ShortcutSet shortcuts);

    [[nodiscard]] std::size_t size() const { return nodes_.size(); }
    /// Round and round.
    [[nodiscard]] const Node& operator[](std::size_t node) const { return nodes_[node % nodes_.size()]; }

    /// For each node, the fastest that the car may be going and still take all that follows, using this share of its
    /// cornering and its brakes.
    [[nodiscard]] std::vector<float> speed_limits(const Handling& car, float daring) const;
    /// A flying lap, roughly.
    [[nodiscard]] float seconds_for(const Handling& car) const;

private:
    void narrow_toward_obstacles();
    void smooth(std::size_t stride);
    [[nodiscard]] float jump_limit_mps(const Section& lip) const;

    const TrackLayout* layout_;
    std::vector<Node> nodes_;
};

/// The routes of one circuit, each worked out when it is first asked for.
class RouteBook {
public:
    explicit RouteBook(std::shared_ptr<const TrackCircuit> circuit) : circuit_(std::move(circuit)) {}

    [[nodiscard]] const TrackCircuit& circuit() const { return *circuit_; }
    [[nodiscard]] const Route& by(ShortcutSet shortcuts, const VenueWorld& world);
    /// Those that save this car time.
    [[nodiscard]] ShortcutSet quickest_for(const Handling& car, const VenueWorld& world);

private:
    std::shared_ptr<const TrackCircuit> circuit_;
    std::array<std::unique_ptr<Route>, 16> routes_;
};

}  // namespace yard::rc
