#include "games/park/editor/drags.h"

#include "engine/core/text.h"
#include "games/park/editor/copies.h"
#include "games/park/editor/road_brush.h"
#include "games/park/editor/transforms.h"

namespace yard::park::editor {
namespace {

std::string place_of(const Item& item) { return printed("X %g, Z %g", item.position.x + 0.0, item.position.z + 0.0); }

}  // namespace

Drag moving(Items items, Item grabbed, DVec2 start, Snap snap, const maps::Map& map) {
    return [items = std::move(items), grabbed = std::move(grabbed), start, snap, &map](DVec2 point) {
        const Items now = dragged(items, grabbed, point - start, snap, map);
        return EditPreview{putting(now, map, "Moved"), place_of(*std::ranges::find(now, grabbed.id, &Item::id))};
    };
}

Drag rotating(Items items, DVec2 start, Snap snap, const maps::Map& map) {
    const DVec2 pivot = pivot_of(items);
    return [pivot, items = std::move(items), start, snap, &map](DVec2 point) {
        // One item snaps to a round heading; a group turns by a round angle.
        const double before = items.size() == 1 ? items.front().heading_degrees : 0;
        const double swept = std::remainder(heading_of(point - pivot) - heading_of(start - pivot), 360);
        const double turn = nearest_multiple(before + swept, snap.step_degrees(items)) - before;
        const Items now = rotated(items, turn);
        return EditPreview{putting(now, map, "Rotated"), items.size() == 1
                                                             ? printed("%g°", now.front().heading_degrees + 0.0)
                                                             : printed("%+g°", turn + 0.0)};
    };
}

Drag resizing(Item item, std::size_t corner, DVec2 start, Snap snap, const maps::Map& map) {
    const DVec2 grip = item.footprint().corners()[corner] - start;
    return [grip, item = std::move(item), corner, snap, &map](DVec2 point) {
        const Item now = resized(item, corner, point + grip, snap, map);
        return EditPreview{putting({now}, map, "Resized"), printed("%.5g × %.5g m", now.size.x, now.size.z)};
    };
}

Drag brushing(DVec2 start, const Document& document) {
    Ids spared = document.locked();
    spared.insert(document.hidden().begin(), document.hidden().end());
    const maps::Map& map = document.map();
    return [route = Route(start, map), spared = std::move(spared), &map](DVec2 point) mutable {
        route.reach(point, map);
        const std::size_t length = route.cells().size();
        return EditPreview{putting(tiles_along(route, map, spared), map, "Laid"),
                           length > 1 ? printed("%g m", length * maps::cell_size_m) : "Drag to draw a road", true};
    };
}

EditPreview placing(Items carried, DVec2 point, const Snap& snap, const Document& document) {
    const maps::Map& map = document.map();
    if (Item& first = carried.front(); first.can_be_copied()) {
        carried = with_fresh_ids(std::move(carried), map);
    } else {
        const double heading_degrees = first.heading_degrees;
        first = *document.find(first.id);
        first.heading_degrees = heading_degrees;
    }
    carried = dragged_to(std::move(carried), point, snap, map);
    EditPreview preview{putting(carried, map, "Placed"), place_of(carried.front()), true};
    if (Result<void> unlocked = document.check_unlocked(carried.front()); !unlocked)
        preview.edit.verdict = std::move(unlocked);
    return preview;
}

}  // namespace yard::park::editor
