#include "kits/town/maps/checks.h"

#include <unordered_map>

#include "engine/core/text.h"
#include "kits/town/maps/names.h"
#include "kits/town/maps/road_network.h"

namespace yard::maps {
namespace {

/// The catalogue's sizes are rounded to this. The excess is for the rounding of the comparison itself.
constexpr double slack_m = 1.001e-6;

Result<void> check_ids(const Map& map) {
    struct Place {
        const char* list;
        std::size_t index;
    };
    std::unordered_map<std::string_view, Place> first_uses(map.item_count());
    std::string fault;
    const auto check = [&](const char* list, const auto& items) {
        for (std::size_t index = 0; index < items.size() && fault.empty(); ++index) {
            const auto [first, is_new] = first_uses.try_emplace(items[index].id, list, index);
            if (is_new) continue;
            fault = printed("%s[%zu] and %s[%zu] have the same id, %s.", first->second.list, first->second.index, list,
                            index, in_quotes(first->first).c_str());
        }
    };
    check("roads", map.roads);
    check("objects", map.objects);
    check("surfaces", map.surfaces);
    check("parkingBays", map.bays);
    if (!fault.empty()) return failure(fault);
    return {};
}

}  // namespace

Result<void> check_consistency(const Map& map) {
    const std::size_t items = map.item_count();
    if (items > max_items) return failure(printed("The map has %zu items, over the limit of %zu.", items, max_items));
    if (Result<void> ids = check_ids(map); !ids) return ids;
    if (const Asset& vehicle = map.vehicle(); !fits(vehicle, map.target)) {
        return failure(printed("bay is %.7g by %.7g m, too small for the vehicle %s, which is %.7g by %.7g m.",
                               map.target.width, map.target.length, in_quotes(vehicle.id).c_str(), vehicle.size.x,
                               vehicle.size.z));
    }
    return check_road_placement(map);
}

bool fits(const Asset& vehicle, const Footprint& target) {
    return vehicle.size.x <= target.width + slack_m && vehicle.size.z <= target.length + slack_m;
}

std::vector<Issue> blocking_errors(const Map& map) {
    std::vector<Issue> errors;
    if (!map.zone) return errors;
    if (!map.zone->contains(map.spawn_footprint(), slack_m)) {
        errors.emplace_back("The car at its spawn is not wholly inside the playable zone.", std::string(spawn_id));
    }
    if (!map.zone->contains(map.target, slack_m)) {
        errors.emplace_back("The target bay is not wholly inside the playable zone.", std::string(target_id));
    }
    return errors;
}

std::vector<Issue> advisories(const Map& map) {
    std::vector<Issue> notes = unconnected_lanes(map);
    if (std::ranges::none_of(map.surfaces, &Surface::support)) {
        notes.emplace_back("No surface has support set, so there is no floor to carry props.");
    }
    if (const Result<void> named = check_name(map.name); !named)
        notes.emplace_back(named.error() + " Type it again before you publish the map.");
    if (!map.zone) return notes;
    const auto check = [&, zone = *map.zone](const char* kind, const std::string& id, const Footprint& footprint) {
        if (zone.contains(footprint, slack_m)) return;
        notes.emplace_back(kind + in_quotes(id) + " reaches outside the playable zone.", id);
    };
    for (const Road& road : map.roads) check("Road ", road.id, map.footprint_of(road));
    for (const Object& object : map.objects) check("Object ", object.id, object.footprint());
    for (const Bay& bay : map.bays) check("Bay ", bay.id, bay.area);
    return notes;
}

}  // namespace yard::maps
