// part.h: names anything on a track that can be selected: a point with the piece that leaves it, or a prop.
#pragma once

#include <unordered_set>

#include "games/rc/track/layout.h"

namespace yard::rc::editor {

/// Points are numbered as a layout numbers its pieces, so a shortcut's first is the lap's point where it starts.
struct Part {
    static constexpr std::size_t prop_list = 255;

    std::size_t list = 0;  ///< A strand, or the props.
    std::size_t index = 0;

    [[nodiscard]] static Part prop(std::size_t index) { return {prop_list, index}; }
    [[nodiscard]] static Part of(const Section& section) { return {section.strand, section.piece}; }
    [[nodiscard]] bool is_prop() const { return list == prop_list; }
    [[nodiscard]] bool is_on_lap() const { return list == 0; }
    /// It has a piece, but its place is the lap's.
    [[nodiscard]] bool is_junction() const { return !is_prop() && !is_on_lap() && index == 0; }

    auto operator<=>(const Part&) const = default;
};

}  // namespace yard::rc::editor

template <>
struct std::hash<yard::rc::editor::Part> {
    std::size_t operator()(yard::rc::editor::Part part) const { return part.list * 256 + part.index; }
};

namespace yard::rc::editor {

using Parts = std::unordered_set<Part>;

/// The lap's points, then each shortcut's, then the props.
[[nodiscard]] std::vector<Part> parts_of(const Track& track);
[[nodiscard]] std::vector<Part> in_order(const Parts& parts);
[[nodiscard]] inline Part last_point(const Track& track) { return {0, track.points.size() - 1}; }

/// The part must be a point. A junction's is the lap's.
[[nodiscard]] auto& point_at(auto& track, Part part) {
    if (part.is_on_lap()) return track.points[part.index];
    auto& shortcut = track.shortcuts[part.list - 1];
    return part.is_junction() ? track.points[shortcut.from] : shortcut.points[part.index - 1];
}

[[nodiscard]] auto& position_at(auto& track, Part part) {
    return part.is_prop() ? track.props[part.index].position : point_at(track, part).position;
}

/// The part itself, but for the end of an open track, which stands for the piece that arrives there.
[[nodiscard]] inline Part piece_owner(const Track& track, Part part) {
    return part.is_on_lap() && part.index == track.piece_count() ? Part{0, part.index - 1} : part;
}

[[nodiscard]] auto& piece_at(auto& track, Part part) {
    return part.is_junction() ? track.shortcuts[part.list - 1].piece : point_at(track, piece_owner(track, part)).piece;
}

/// The point at the far end of the part's piece.
[[nodiscard]] Part point_after(const Track& track, Part part);

/// The section at a point.
[[nodiscard]] inline std::uint32_t section_of(const TrackLayout& layout, Part part) {
    return layout.strands[part.list].point_sections[part.index];
}

/// In radians, whether it was given or follows from the other points.
[[nodiscard]] float heading_of(const Track& track, const TrackLayout& layout, Part part);

}  // namespace yard::rc::editor
