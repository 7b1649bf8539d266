// fitting_models.h: the small things that stand beside, over and under a track. Each is built once and placed often.
#pragma once

#include "games/rc/track_view/venue_art.h"

namespace yard::rc {

/// Each stands on its origin, and is approached along +Z.
struct FittingModels {
    /// What spans the track fits one of this half width, and is scaled for any other.
    static constexpr float half_width_m = 2;
    static constexpr float lamp_height_m = 3.3f;
    static constexpr float column_m = 0.3f;  ///< Its height before it is stretched.
    static constexpr float board_height_m = 1.35f;

    explicit FittingModels(const TrackStyle& style);

    MeshHandle gantry;
    MeshHandle finish_line;
    MeshHandle grid_bay;
    MeshHandle checkpoint;
    MeshHandle shortcut_sign;
    MeshHandle lamp_post;                     ///< Its arm reaches toward +X.
    MeshHandle lamplight;                     ///< A light alone, which shines down on its origin.
    std::array<MeshHandle, 2> corner_boards;  ///< For a turn to the left, and to the right.
    MeshHandle column;                        ///< Centred on its origin, to be stretched along Y.
    MeshHandle beam;                          ///< And along X.
    MeshHandle rail_end;
    // These are tinted, with a dark rim that shows on any floor.
    MeshHandle dash;
    MeshHandle arrow;
};

}  // namespace yard::rc
