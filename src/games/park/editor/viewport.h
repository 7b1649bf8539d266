// viewport.h: the part of the ground that the canvas shows. Pixels are CSS pixels from its top left corner.
#pragma once

#include <optional>

#include "engine/geometry/footprint.h"

namespace yard::park::editor {

/// Where the eye is, seen from the middle of the view.
struct ViewAngle {
    double heading_degrees = 0;
    double elevation_degrees = 90;
    bool operator==(const ViewAngle&) const = default;
};

class Viewport {
public:
    static constexpr double min_width_m = 10;
    static constexpr double max_width_m = 240;

    [[nodiscard]] DVec2 centre() const { return centre_; }
    [[nodiscard]] double width_m() const { return width_m_; }
    [[nodiscard]] DVec2 size_m() const { return size_px_ * metres_per_pixel(); }
    [[nodiscard]] DVec2 size_px() const { return size_px_; }
    [[nodiscard]] double metres_per_pixel() const { return width_m_ / size_px_.x; }
    [[nodiscard]] const ViewAngle& orbit() const { return orbit_; }
    /// Otherwise it looks straight down, with +X to the right and +Z down.
    [[nodiscard]] bool is_3d() const { return orbit_ != ViewAngle(); }

    [[nodiscard]] DVec2 ground_at(DVec2 pixel) const;

    /// Until the view is first moved, it goes on framing what it was last told to.
    void resize(DVec2 size_px);
    void frame(const Footprint& area);
    void centre_on(DVec2 point);
    /// Brings a point of the ground under a pixel.
    void pin(DVec2 point, DVec2 pixel);
    /// What is under the pixel stays there. Over 1 comes closer.
    void zoom(double factor, DVec2 pixel);

    void set_3d(bool is_on);
    /// As a drag across the 3D view does.
    void swing(DVec2 by_px);

private:
    DVec2 centre_{0};
    double width_m_ = 40;
    DVec2 size_px_{800, 600};
    ViewAngle orbit_;
    std::optional<Footprint> framed_;
};

}  // namespace yard::park::editor
