#include "games/park/editor/copies.h"

#include <map>
#include <unordered_set>

#include "games/park/editor/layers.h"
#include "games/park/editor/palette.h"
#include "games/park/editor/transforms.h"
#include "kits/town/maps/map_file.h"
#include "kits/town/maps/road_network.h"

namespace yard::park::editor {
namespace {

std::string_view family_of(const Item& item) {
    if (item.kind == Kind::Object) return item.asset->id;
    if (item.kind == Kind::Surface) return item.support ? "floor" : "curb";
    return item.is_road() ? "road" : "parking";
}

}  // namespace

Items with_fresh_ids(Items items, const maps::Map& map) {
    std::unordered_set<std::string_view> taken(map.item_count());
    for_each_list(map, [&](const auto& list) {
        for (const auto& entry : list) taken.insert(entry.id);
    });
    std::map<std::string_view, int> last_numbers;
    for (Item& item : items) {
        const std::string prefix = std::string(family_of(item)) + "-";
        int& number = last_numbers[family_of(item)];
        do {
            item.id = prefix + std::to_string(++number);
        } while (taken.contains(item.id));
    }
    return items;
}

Result<Items> clear_of_roads(Items items, const Snap& snap, const maps::Map& map) {
    if (!has_road(items)) return items;
    const maps::Map roads_alone{.grid_origin = map.grid_origin, .roads = map.roads};
    for (; items.front().position.x <= maps::max_coordinate_m; items = moved(std::move(items), {snap.road_m, 0})) {
        if (maps::check_road_placement(with_items(roads_alone, items))) return items;
    }
    return failure("There is no free place for the road between here and the right edge of the map.");
}

std::string clipboard_text_of(std::span<const Item> items, const maps::Map& map) {
    maps::Map scratch = empty_lot();
    scratch.surfaces.clear();
    scratch.grid_origin = map.grid_origin;
    return maps::write_map(with_items(std::move(scratch), items), maps::Spacing::Compact);
}

Result<Items> read_clipboard_text(std::string_view text) {
    const Result<maps::Map> map = maps::read_map(text);
    if (!map) return failure("The clipboard holds nothing from a map. Copy some items first.");
    Items items = stack_of(*map);
    std::erase_if(items, [](const Item& item) { return !item.can_be_copied(); });
    if (items.empty()) return failure("The map on the clipboard has no items that can be copied.");
    return items;
}

}  // namespace yard::park::editor
