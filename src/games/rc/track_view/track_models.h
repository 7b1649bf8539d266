// track_models.h: how a track is drawn, a piece at a time, so that an editor rebuilds only what has changed.
#pragma once

#include "games/rc/track/layout.h"
#include "games/rc/track_view/fitting_models.h"

namespace yard::rc {

/// A piece is its deck and its fittings. All nodes are in the venue's axes.
class TrackModels {
public:
    explicit TrackModels(const TrackStyle& style) : style_(style), fittings_(style) {}

    /// Its surface, rails and paint, as a new mesh. Open floor has an empty one.
    [[nodiscard]] Node deck_of(const TrackLayout& layout, std::size_t strand, std::size_t piece) const;
    /// Changes whenever that mesh would.
    [[nodiscard]] static std::uint64_t deck_hash(const TrackLayout& layout, std::size_t strand, std::size_t piece);

    /// Its supports, lamps, arches, signs and marks on the floor, which builds no mesh. They keep clear of the rest of
    /// the track, and of the solids, which are the venue's and the props'.
    [[nodiscard]] std::vector<Node> fittings_of(const TrackLayout& layout, std::size_t strand, std::size_t piece,
                                                std::span<const Solid> solids) const;

    /// The mark round a car that waits there.
    [[nodiscard]] Node grid_bay(const Pose& start) const;

private:
    TrackStyle style_;
    FittingModels fittings_;
};

}  // namespace yard::rc
