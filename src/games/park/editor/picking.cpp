#include "games/park/editor/picking.h"

#include <ranges>

#include "games/park/editor/commands.h"

namespace yard::park::editor {
namespace {

/// However far out the view is, nothing is harder to hit than something this wide.
constexpr double min_target_px = 10;
constexpr double handle_reach_px = 10;
constexpr double stalk_px = 26;

bool is_hit(const Item& item, DVec2 point, double least_side_m) {
    Footprint area = item.footprint();
    if (item.kind == Kind::Zone)
        return area.contains(point, least_side_m / 2) && !area.contains(point, -least_side_m / 2);
    area.width = std::max(area.width, least_side_m);
    area.length = std::max(area.length, least_side_m);
    return area.contains(point);
}

}  // namespace

const Item* item_at(const Document& document, DVec2 point, double metres_per_pixel) {
    for (const Item& item : std::views::reverse(document.items())) {
        if (is_hit(item, point, min_target_px * metres_per_pixel) && !document.hidden().contains(item.id)) return &item;
    }
    return nullptr;
}

Ids items_within(const Document& document, const Footprint& box) {
    Ids ids;
    for (const Item& item : document.items()) {
        const bool is_free = !document.hidden().contains(item.id) && !document.locked().contains(item.id);
        if (is_free && box.contains(item.footprint(), 0)) ids.insert(item.id);
    }
    return ids;
}

std::vector<Handle> handles_of(const Document& document, double metres_per_pixel) {
    std::vector<Handle> handles;
    const Result<Items> items = eligible_items(document, changing);
    if (!items || has_all(document.hidden(), document.selection())) return handles;
    const bool is_alone = items->size() == 1;
    const Footprint area = is_alone ? items->front().footprint() : bounds_of(*items);
    if (is_alone && items->front().can_be_resized()) {
        for (const DVec2 corner : area.corners()) handles.push_back({corner, handles.size(), corner});
    }
    if (std::ranges::any_of(*items, &Item::can_be_turned)) {
        const auto ahead = [&](double by_m) {
            return area.centre + turned({0, area.length / 2 + by_m}, area.heading_degrees);
        };
        handles.push_back({ahead(stalk_px * metres_per_pixel), std::nullopt, ahead(0)});
    }
    return handles;
}

std::optional<Handle> handle_at(const Document& document, DVec2 point, double metres_per_pixel) {
    const std::vector<Handle> handles = handles_of(document, metres_per_pixel);
    if (handles.empty()) return std::nullopt;
    const auto apart_m = [&](const Handle& handle) { return glm::distance(handle.position, point); };
    const Handle nearest = std::ranges::min(handles, {}, apart_m);
    if (apart_m(nearest) > handle_reach_px * metres_per_pixel) return std::nullopt;
    // Something so small that its corners cover it can still be dragged by its middle.
    const DVec2 middle = (handles.front().position + handles[handles.size() / 2].position) / 2.0;
    if (nearest.corner && glm::distance(middle, point) < apart_m(nearest)) return std::nullopt;
    return nearest;
}

}  // namespace yard::park::editor
