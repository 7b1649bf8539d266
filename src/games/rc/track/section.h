// section.h: a cross-section of a track. What it says of the surface holds as far as the next one.
#pragma once

#include "games/rc/track/track.h"

namespace yard::rc {

struct Section {
    static constexpr float spacing_m = 0.5f;  ///< At most, roughly.
    static constexpr float thickness_m = 0.2f;
    static constexpr Vec2 rail_size{0.16f, 0.24f};       ///< Its width, and its height above the surface.
    static constexpr std::array<float, 2> sides{1, -1};  ///< Left, then right, as multiples of `left`.

    enum class Ground : std::uint8_t { Track, Floor, Gap };

    Vec3 centre{0};
    Vec3 ahead = z_axis;
    Vec3 up = y_axis;
    Vec3 left = x_axis;
    float half_width_m = 2;  ///< Between the rails.
    float distance_m = 0;    ///< From the start of its strand.
    float lap_m = 0;         ///< From the lap's first point. A shortcut's is spread over the part that it leaves out.

    Ground ground = Ground::Track;
    Surface surface = Surface::Plastic;
    Piece::Kind kind = Piece::Kind::Track;
    std::uint8_t strand = 0;
    std::uint8_t piece = 0;  ///< Of its strand.
    bool is_last = false;    ///< Of its strand, so nothing follows it.
    std::array<bool, 2> has_rail{};
    std::array<bool, 2> is_open{};  ///< Another part of the track meets it on that side.

    /// From its centre: to the left, and above the surface.
    [[nodiscard]] Vec3 at(float across_m, float height_m = 0) const { return centre + left * across_m + up * height_m; }
    [[nodiscard]] Pose pose() const { return {centre, glm::normalize(glm::quat_cast(glm::mat3(left, up, ahead)))}; }
};

}  // namespace yard::rc
