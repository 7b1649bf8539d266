#include "games/rc/editor/part.h"

#include "engine/core/angles.h"

namespace yard::rc::editor {

std::vector<Part> parts_of(const Track& track) {
    std::vector<Part> parts;
    const auto add = [&](std::size_t list, std::size_t count) {
        for (std::size_t index = 0; index < count; ++index) parts.push_back({list, index});
    };
    add(0, track.points.size());
    for (std::size_t list = 1; const Shortcut& shortcut : track.shortcuts) add(list++, shortcut.points.size() + 1);
    add(Part::prop_list, track.props.size());
    return parts;
}

std::vector<Part> in_order(const Parts& parts) {
    std::vector<Part> ordered(parts.begin(), parts.end());
    std::ranges::sort(ordered);
    return ordered;
}

Part point_after(const Track& track, Part part) {
    if (part.is_on_lap()) return {0, (piece_owner(track, part).index + 1) % track.points.size()};
    const Shortcut& shortcut = track.shortcuts[part.list - 1];
    return part.index < shortcut.points.size() ? Part{part.list, part.index + 1} : Part{0, shortcut.to};
}

float heading_of(const Track& track, const TrackLayout& layout, Part part) {
    if (part.is_prop()) return radians(track.props[part.index].heading_degrees);
    if (part.is_on_lap()) return headings_of(track)[part.index];
    const std::optional<float> given = point_at(track, part).heading_degrees;
    return given ? radians(*given) : heading_along(layout.sections[section_of(layout, part)].ahead);
}

}  // namespace yard::rc::editor
