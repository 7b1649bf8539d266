// item.h: anything on a map that can be selected, in one shape, so that each tool is written once for all of them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "kits/town/maps/map.h"

namespace yard::park::editor {

enum class Kind : std::uint8_t { Road, Object, Surface, Bay, Spawn, Target, Zone };

/// A copy: changing it changes no map.
struct Item {
    Kind kind;
    std::string id;                      ///< Unique among all kinds.
    const maps::Asset* asset = nullptr;  ///< Of a road or an object; the spawn's is the player's vehicle.
    DVec3 position{0};                   ///< As its part of the map has it, except that a road's is its anchor.
    DVec3 size{0};
    double heading_degrees = 0;

    std::optional<double> mass_kg;
    std::string colour;
    bool solid = false;
    bool support = false;
    maps::SurfaceLook look = maps::SurfaceLook::Plain;
    bool wheel_stop = false;

    [[nodiscard]] DVec2 place() const { return on_ground(position); }
    [[nodiscard]] Footprint footprint() const;
    [[nodiscard]] std::string label() const;
    [[nodiscard]] maps::Surface surface() const {
        return {id, position, size, heading_degrees, colour, solid, support, look};
    }

    [[nodiscard]] bool is_road() const { return kind == Kind::Road; }
    [[nodiscard]] bool can_be_copied() const { return kind < Kind::Spawn; }
    [[nodiscard]] bool can_be_deleted() const { return kind != Kind::Spawn && kind != Kind::Target; }
    [[nodiscard]] bool can_be_turned() const { return kind != Kind::Zone; }
    [[nodiscard]] bool can_be_resized() const { return asset == nullptr; }
};

using Items = std::vector<Item>;
/// In no order.
using Ids = std::unordered_set<std::string>;

[[nodiscard]] inline bool has_all(const Ids& some, const Ids& wanted) {
    return std::ranges::all_of(wanted, [&](const std::string& id) { return some.contains(id); });
}

/// The surface that reaches to the horizon, if the map has one.
[[nodiscard]] inline bool is_ground(const Item& item) { return item.kind == Kind::Surface && item.id == "ground"; }

void for_each_list(auto& map, const auto& visit) {
    visit(map.roads);
    visit(map.objects);
    visit(map.surfaces);
    visit(map.bays);
}

/// In the order of the file.
[[nodiscard]] Items items_of(const maps::Map& map);
[[nodiscard]] Ids ids_of(std::span<const Item> items);
/// "Sedan", "5 roads" or "3 items".
[[nodiscard]] std::string label_of(std::span<const Item> items);

/// Each item takes the place of the one with its id, or else joins the end of its list.
[[nodiscard]] maps::Map with_items(maps::Map map, std::span<const Item> items);
[[nodiscard]] maps::Map without_items(maps::Map map, const Ids& ids);

/// The nearest column and row that a road can have.
[[nodiscard]] DVec2 cell_at(const maps::Map& map, DVec2 anchor);

/// The least unturned rectangle round some items.
[[nodiscard]] Footprint bounds_of(std::span<const Item> items);

}  // namespace yard::park::editor
