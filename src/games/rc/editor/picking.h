// picking.h: what is under the pointer.
#pragma once

#include "games/rc/editor/document.h"
#include "games/rc/editor/viewport.h"

namespace yard::rc::editor {

/// Something to take hold of.
struct Handle {
    /// A Piece or a Prop is the thing itself. The others are drawn over it, at one size however far away.
    enum class Role : std::uint8_t { Point, Height, Heading, Piece, Prop };

    Role role;
    Part part;
    Vec3 position;

    [[nodiscard]] bool is(const Handle& other) const { return role == other.role && part == other.part; }
};

/// One for each point, and two more to raise and turn a selection of one.
[[nodiscard]] std::vector<Handle> handles_of(const Track& track, const TrackLayout& layout, const Parts& selection,
                                             const Viewport& view);

[[nodiscard]] std::optional<Handle> handle_at(const Document& document, const Viewport& view, Vec2 pixel);

/// The nearest top of the venue's furniture, or else the floor. Walls and whatever hangs overhead are seen through.
[[nodiscard]] std::optional<Vec3> ground_at(const Document& document, const Viewport& view, Vec2 pixel);
/// The same, with the track and every prop but one.
[[nodiscard]] std::optional<Vec3> surface_at(const Document& document, const Viewport& view, Vec2 pixel,
                                             std::optional<Part> ignored = std::nullopt);

/// The points and props that are seen between two corners.
[[nodiscard]] Parts parts_between(const Track& track, const Viewport& view, Vec2 corner, Vec2 opposite);

}  // namespace yard::rc::editor
