#include "games/park/editor/item.h"

#include <unordered_map>
#include <utility>

#include "engine/core/text.h"
#include "kits/town/maps/limits.h"

namespace yard::park::editor {
namespace {

Item flat_item(Kind kind, std::string_view id, const Footprint& area) {
    return {
        kind, std::string(id), nullptr, at_height(area.centre, 0), {area.width, 0, area.length}, area.heading_degrees};
}

Item model_item(Kind kind, std::string_view id, const maps::Asset& asset, DVec3 position, double heading_degrees) {
    return {kind, std::string(id), &asset, position, asset.size, heading_degrees};
}

std::string capitalised(std::string_view name) {
    return static_cast<char>(name[0] - 'a' + 'A') + std::string(name.substr(1));
}

/// Where each changed item stands in its list, unless it is new.
using Places = std::unordered_map<std::string_view, std::optional<std::size_t>>;

template <class Entry>
void put(std::vector<Entry>& list, const Places& places, Entry entry) {
    const std::optional<std::size_t> place = places.at(entry.id);
    (place ? list[*place] : list.emplace_back()) = std::move(entry);
}

}  // namespace

Footprint Item::footprint() const {
    const DVec2 offset = is_road() ? turned(asset->centre_offset, heading_degrees) : DVec2(0);
    return {place() + offset, size.x, size.z, heading_degrees};
}

std::string Item::label() const {
    switch (kind) {
        case Kind::Road:
        case Kind::Object: return std::string(asset->label);
        case Kind::Surface:
            if (support) return is_ground(*this) ? "Ground" : "Floor";
            if (look != maps::SurfaceLook::Plain) return capitalised(maps::look_names[std::to_underlying(look)]);
            return solid ? "Curb / island" : "Paint";
        case Kind::Bay: return "Parking bay";
        case Kind::Spawn: return "Player spawn";
        case Kind::Target: return "Target bay";
        case Kind::Zone: return "Playable zone";
    }
    std::unreachable();
}

Items items_of(const maps::Map& map) {
    Items items;
    items.reserve(map.item_count() + 3);
    for (const maps::Road& road : map.roads) {
        items.push_back(model_item(Kind::Road, road.id, *road.asset, at_height(map.anchor_of(road.cell), 0),
                                   road.rotation_degrees));
    }
    for (const maps::Object& object : map.objects) {
        items.push_back(model_item(Kind::Object, object.id, *object.asset, object.position, object.heading_degrees));
        items.back().mass_kg = object.mass_kg;
    }
    for (const auto& [id, position, size, heading, colour, solid, support, look] : map.surfaces) {
        items.push_back({Kind::Surface, id, nullptr, position, size, heading, {}, colour, solid, support, look});
    }
    for (const maps::Bay& bay : map.bays) {
        items.emplace_back(flat_item(Kind::Bay, bay.id, bay.area)).wheel_stop = bay.wheel_stop;
    }
    items.push_back(
        model_item(Kind::Spawn, maps::spawn_id, map.vehicle(), map.spawn_position, map.spawn_heading_degrees));
    items.push_back(flat_item(Kind::Target, maps::target_id, map.target));
    if (map.zone) items.push_back(flat_item(Kind::Zone, maps::zone_id, *map.zone));
    return items;
}

Ids ids_of(std::span<const Item> items) {
    Ids ids(items.size());
    for (const Item& item : items) ids.insert(item.id);
    return ids;
}

std::string label_of(std::span<const Item> items) {
    if (items.size() == 1) return items.front().label();
    return printed("%zu %s", items.size(), std::ranges::all_of(items, &Item::is_road) ? "roads" : "items");
}

maps::Map with_items(maps::Map map, std::span<const Item> items) {
    Places places(items.size());
    for (const Item& item : items) places.try_emplace(item.id);
    for_each_list(map, [&](const auto& list) {
        for (std::size_t index = 0; index < list.size(); ++index) {
            if (const auto place = places.find(list[index].id); place != places.end()) place->second = index;
        }
    });
    for (const Item& item : items) {
        const double heading = item.heading_degrees;
        switch (item.kind) {
            case Kind::Road:
                put(map.roads, places, {item.id, item.asset, cell_at(map, item.place()), static_cast<int>(heading)});
                break;
            case Kind::Object:
                put(map.objects, places, {item.id, item.asset, item.position, heading, item.mass_kg});
                break;
            case Kind::Surface: put(map.surfaces, places, item.surface()); break;
            case Kind::Bay: put(map.bays, places, {item.id, item.footprint(), item.wheel_stop}); break;
            case Kind::Spawn:
                map.spawn_position = item.position;
                map.spawn_heading_degrees = heading;
                break;
            case Kind::Target: map.target = item.footprint(); break;
            case Kind::Zone: map.zone = item.footprint(); break;
        }
    }
    return map;
}

maps::Map without_items(maps::Map map, const Ids& ids) {
    for_each_list(map,
                  [&](auto& list) { std::erase_if(list, [&](const auto& entry) { return ids.contains(entry.id); }); });
    if (ids.contains(std::string(maps::zone_id))) map.zone.reset();
    if (map.editor_order) {
        std::erase_if(*map.editor_order,
                      [&](std::string_view key) { return ids.contains(std::string(maps::id_in_key(key))); });
    }
    return map;
}

DVec2 cell_at(const maps::Map& map, DVec2 anchor) {
    constexpr double step = maps::limits::cell.step;
    return glm::round((anchor - map.grid_origin) / maps::cell_size_m / step) * step;
}

Footprint bounds_of(std::span<const Item> items) {
    DVec2 min(std::numeric_limits<double>::max());
    DVec2 max = -min;
    for (const Item& item : items) {
        for (const DVec2 corner : item.footprint().corners()) {
            min = glm::min(min, corner);
            max = glm::max(max, corner);
        }
    }
    return {(min + max) / 2.0, max.x - min.x, max.y - min.y};
}

}  // namespace yard::park::editor
