#include "games/park/editor/transforms.h"

#include "kits/town/maps/limits.h"

namespace yard::park::editor {
namespace {

/// An axis that does not move keeps its value to the last digit.
void put_at(Item& item, DVec2 place) {
    if (place.x != item.position.x) item.position.x = round_to_micrometre(place.x);
    if (place.y != item.position.z) item.position.z = round_to_micrometre(place.y);
}

DVec2 middle_of(std::span<const Item> items) {
    DVec2 sum(0);
    for (const Item& item : items) sum += item.place();
    return sum / static_cast<double>(items.size());
}

DVec2 least_size_of(const Item& item, const maps::Map& map) {
    if (item.kind == Kind::Target) return on_ground(map.vehicle().size);
    return DVec2(item.kind == Kind::Zone ? maps::limits::zone_side.min : maps::limits::bay_side.min);
}

}  // namespace

Items moved(Items items, DVec2 by) {
    for (Item& item : items) put_at(item, item.place() + by);
    return items;
}

Items dragged(Items items, const Item& lead, DVec2 by, const Snap& snap, const maps::Map& map) {
    const auto road = std::ranges::find_if(items, &Item::is_road);
    const Item& snapped = lead.is_road() || road == items.end() ? lead : *road;
    by = snap.place_for(snapped, snapped.place() + by, map) - snapped.place();
    return moved(std::move(items), by);
}

Items dragged_to(Items items, DVec2 point, const Snap& snap, const maps::Map& map) {
    const Item lead = items.front();
    const DVec2 by = point - middle_of(items);
    return dragged(std::move(items), lead, by, snap, map);
}

DVec2 pivot_of(std::span<const Item> items) {
    const DVec2 middle = middle_of(items);
    DVec2 pivot = middle;
    double least_m = std::numeric_limits<double>::max();
    for (const Item& item : items) {
        // Ties must go the same way after a turn, whatever the rounding.
        if (const double apart_m = glm::distance(item.place(), middle); item.is_road() && apart_m < least_m - 0.001) {
            least_m = apart_m;
            pivot = item.place();
        }
    }
    return pivot;
}

Items rotated(Items items, double degrees) {
    if (degrees == 0) return items;
    const DVec2 pivot = pivot_of(items);
    for (Item& item : items) {
        put_at(item, pivot + turned(item.place() - pivot, degrees));
        const double heading = round_to_micrometre(item.heading_degrees + degrees);
        item.heading_degrees = round_to_micrometre(heading - 360 * std::floor(heading / 360));
    }
    return items;
}

Item resized(Item item, std::size_t corner, DVec2 toward, const Snap& snap, const maps::Map& map) {
    const std::array<DVec2, 4> corners = item.footprint().corners();
    const DVec2 fixed = corners[(corner + 2) % 4];
    const DVec2 outward = glm::sign(turned(corners[corner] - fixed, -item.heading_degrees));
    const DVec2 reach = turned(toward - fixed, -item.heading_degrees) * outward;
    const DVec2 size = glm::max(DVec2(nearest_multiple(reach.x, snap.prop_m), nearest_multiple(reach.y, snap.prop_m)),
                                least_size_of(item, map));
    item.size = {size.x, item.size.y, size.y};
    put_at(item, fixed + turned(size * outward / 2.0, item.heading_degrees));
    return item;
}

}  // namespace yard::park::editor
