#include "games/rc/online/town_verifier.h"

#include "games/rc/sim/runs.h"
#include "games/rc/town/town_plan.h"
#include "kits/town/maps/map_file.h"

namespace yard::rc {
namespace {

// With every toy awake, a town within these costs about as much as the shop.
constexpr std::size_t max_town_toys = 500;
constexpr std::size_t max_town_pairs = 3000;
/// Every wheel of a car tests each of the solids that it is over, in every step.
constexpr int max_town_layers = 100;

class TownLevel final : public checker::Level {
public:
    explicit TownLevel(std::uint64_t fingerprint) : fingerprint_(fingerprint) {}

    [[nodiscard]] std::uint64_t fingerprint() const override { return fingerprint_; }
    [[nodiscard]] Result<checker::Rerun> rerun(const Replay& /*replay*/) const override {
        return failure("A toy town is for free roaming only.");
    }

private:
    std::uint64_t fingerprint_;
};

std::size_t pairs_when_awake(const Venue& venue) {
    VenueWorld world(venue);
    for (std::size_t toy = 0; toy < venue.loose.size(); ++toy) world.restore_loose(toy, {venue.loose[toy].pose});
    world.step();
    return world.physics().load().pairs;
}

/// Whether more than that many solids come within a car's length of one spot, as seen from above.
bool has_more_layers(const Venue& venue, int most) {
    std::vector<Bounds> areas;
    for (const Solid& solid : venue.solids) {
        Vec3 reach(chassis::body_size.z);
        for (const Vec3 axis : {x_axis, y_axis, z_axis})
            reach += glm::abs(solid.pose.rotation * (axis * solid.size)) / 2.0f;
        areas.push_back({solid.pose.position - reach, solid.pose.position + reach});
    }
    // The deepest spot is on some area's west edge.
    return std::ranges::any_of(areas, [&](const Bounds& western) {
        std::vector<std::pair<float, int>> edges;
        for (const auto& [min, max] : areas) {
            if (min.x <= western.min.x && western.min.x <= max.x) edges.insert(edges.end(), {{min.z, 1}, {max.z, -1}});
        }
        std::ranges::sort(edges);
        int depth = 0;
        return std::ranges::any_of(edges, [&](const auto& edge) { return (depth += edge.second) > most; });
    });
}

checker::Checked<std::unique_ptr<checker::Level>> load_town(std::string_view map_file) {
    using enum checker::Fault;
    const Result<maps::Map> map = maps::read_map(map_file);
    if (!map) return checker::refusal(Unreadable, "The map is refused. " + map.error());
    const Venue venue = town_venue(*map);
    if (venue.loose.size() > max_town_toys) {
        return checker::refusal(Unacceptable,
                                printed("This map has %zu props and parked cars. A party's toy town can have %zu.",
                                        venue.loose.size(), max_town_toys));
    }
    if (has_more_layers(venue, max_town_layers))
        return checker::refusal(Unacceptable, "Too many of this map's surfaces and buildings are in one place.");
    if (pairs_when_awake(venue) > max_town_pairs)
        return checker::refusal(Unacceptable, "Too many of this map's props and parked cars are heaped together.");
    return std::make_unique<TownLevel>(venue.fingerprint());
}

}  // namespace

const checker::Verifier town_verifier{
    .game = "rc-town",
    .simulation_version = simulation_version,
    .steps_per_second = steps_per_second,
    .built_in_levels = [](const checker::SiteFiles&) { return std::vector<checker::BuiltInLevel>(); },
    .load_level = load_town,
    .significant_inputs = checker::driving_inputs};

}  // namespace yard::rc
