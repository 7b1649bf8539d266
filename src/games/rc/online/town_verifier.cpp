#include "games/rc/online/town_verifier.h"

#include "games/rc/online/crowding.h"
#include "games/rc/sim/runs.h"
#include "games/rc/town/town_plan.h"
#include "kits/town/maps/map_file.h"

namespace yard::rc {
namespace {

constexpr std::size_t max_town_toys = 500;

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
    if (has_too_many_layers(venue.solids))
        return checker::refusal(Unacceptable, "Too many of this map's surfaces and buildings are in one place.");
    if (has_too_many_contacts(venue))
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
