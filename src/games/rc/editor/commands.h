// commands.h: the edits that can be made to a track. Each only works one out; the document or a preview takes it.
#pragma once

#include "games/rc/editor/document.h"

namespace yard::rc::editor {

/// The headings nearby turn with the move, so that the curve stays smooth. Nothing goes below the floor.
[[nodiscard]] Edit moving(const Document& document, const Parts& parts, Vec3 by_m);
/// Each turns where it stands, to the left.
[[nodiscard]] Edit turning(const Document& document, const Parts& parts, float by_degrees);
/// A shortcut goes with either of its ends, or with its last point.
[[nodiscard]] Edit deleting(const Document& document, const Parts& parts);
/// Adds a point half way along the part's piece.
[[nodiscard]] Edit splitting(const Document& document, Part part);
/// Takes away the piece that closes the lap.
[[nodiscard]] Edit reopening(const Document& document);
/// Between two points of the lap, in either order.
[[nodiscard]] Edit adding_shortcut(const Document& document, std::size_t one, std::size_t other);
[[nodiscard]] Edit placing(const Document& document, TrackProp prop);
/// Drops the props that the venue lacks. A track that is still only its start moves to a clear place.
[[nodiscard]] Edit changing_venue(const Document& document, VenueId venue);
/// That lap is the author's time, and the others follow from it. With none, the track has no medals.
[[nodiscard]] Edit setting_medals(const Document& document, std::optional<int> lap_steps);

/// A start straight, with as much room ahead of it and round it as the venue has.
[[nodiscard]] Track new_track(const VenuePlan& plan);

}  // namespace yard::rc::editor
