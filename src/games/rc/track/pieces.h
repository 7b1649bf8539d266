// pieces.h: the shape of one piece of track between two ends, before it is banked.
#pragma once

#include "games/rc/track/section.h"

namespace yard::rc {

struct PieceEnd {
    Vec3 position;
    float heading = 0;
    float slope = 0;  ///< Rise over run.
    float width_m = 0;
};

/// Adds its sections, but for the one at its far end. Only a loop's are given their `up`, and none its other axes.
void lay_piece(std::vector<Section>& sections, const Piece& piece, const PieceEnd& from, const PieceEnd& to);

/// The heading that a rigid piece has at both ends.
[[nodiscard]] float rigid_heading(const Piece& piece, Vec3 from, Vec3 to);

/// How far to the left a loop comes out.
[[nodiscard]] inline float loop_shift_m(const Piece& loop) { return loop.width_m + 0.5f; }

/// A jump's kicker is as steep as makes the most of its length, and its gap can be cleared at a modest speed.
struct JumpShape {
    static constexpr float kicker_m = 3;
    static constexpr float least_speed_mps = 6.2f;

    float slope;   ///< At the lip.
    float drop_m;  ///< From the lip to the landing.
    float gap_m;

    JumpShape(Vec3 from, Vec3 to);

    /// How far from the lip a car comes down. Nothing if it never gets as high as the landing.
    [[nodiscard]] std::optional<float> range_m(float speed_mps) const;
};

}  // namespace yard::rc
