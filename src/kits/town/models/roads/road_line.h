// road_line.h: a line on a road tile, cut into steps the length of a paving slab, and the paint laid beside it.
#pragma once

#include "engine/geometry/modeller.h"

namespace yard::models::roads {

/// What lies on what. A tile is sunk into its floor, so all of these fit in its top 6 mm.
/// Closer layers would flicker where a rasteriser rounds corners to a sixteenth of a pixel.
enum class Layer : std::uint8_t { Flagstones, Asphalt, Inlay, Top };

[[nodiscard]] constexpr float height_of(Layer layer) { return 0.094f + 0.002f * static_cast<float>(layer); }

/// Its ends are cut square to the nearest axis, so that it meets its like on the next tile exactly.
/// `across` is in metres to its left: heading along +X, that is +Z.
class RoadLine {
public:
    static constexpr float step_m = 0.625f;

    explicit RoadLine(const Outline& path);

    [[nodiscard]] int steps() const { return static_cast<int>(points_.size()) - 1; }
    /// `along` runs from 0 to 1 within the step.
    [[nodiscard]] Vec2 point(int step, float along, float across) const;
    [[nodiscard]] Outline beside(float across) const;

    /// Covers one step between two distances across, but for `gap_m` at each of its ends.
    void paint(Modeller& model, const Material& material, Layer layer, int step, float near, float far,
               float gap_m = 0) const;

private:
    Outline points_;
    Outline lefts_;  ///< A metre to the left of each point.
};

}  // namespace yard::models::roads
