#include "games/rc/online/crowding.h"

#include <algorithm>

#include "games/rc/sim/chassis.h"
#include "games/rc/sim/venue_world.h"

namespace yard::rc {
namespace {

constexpr std::size_t max_pairs = 3000;
constexpr int max_layers = 100;  ///< Within a car's length of one spot, as seen from above.

}  // namespace

bool has_too_many_layers(std::span<const Solid> solids) {
    std::vector<Bounds> areas;
    for (const Solid& solid : solids) {
        const Bounds box = bounds_of_box(solid.size, solid.pose);
        areas.push_back({box.min - chassis::body_size.z, box.max + chassis::body_size.z});
    }
    // The deepest spot is on some area's west edge.
    return std::ranges::any_of(areas, [&](const Bounds& western) {
        std::vector<std::pair<float, int>> edges;
        for (const auto& [min, max] : areas) {
            if (min.x <= western.min.x && western.min.x <= max.x) edges.insert(edges.end(), {{min.z, 1}, {max.z, -1}});
        }
        std::ranges::sort(edges);
        int depth = 0;
        return std::ranges::any_of(edges, [&](const auto& edge) { return (depth += edge.second) > max_layers; });
    });
}

bool has_too_many_contacts(const Venue& venue) {
    VenueWorld world(venue);
    for (std::size_t toy = 0; toy < venue.loose.size(); ++toy) world.restore_loose(toy, {venue.loose[toy].pose});
    world.step();
    return world.physics().load().pairs > max_pairs;
}

}  // namespace yard::rc
