// mark_painter.h: draws flat marks over a plan, with widths in pixels so that they look the same at any zoom.
#pragma once

#include "engine/scene/scene.h"
#include "games/park/editor/viewport.h"

namespace yard::park::editor {

struct MarkStyle {
    Colour colour;
    float opacity = 1;
};

class MarkPainter {
public:
    /// Both must outlive it.
    MarkPainter(Scene& scene, const Viewport& viewport);

    /// What comes next is in front of all that came before. Returns its layer.
    std::uint16_t next_layer() { return scene_->layers++; }

    void fill(const Footprint& area, MarkStyle style);
    void dot(DVec2 centre, double width_px, MarkStyle style);
    void line(DVec2 from, DVec2 to, double width_px, MarkStyle style);
    void outline(const Footprint& area, double width_px, MarkStyle style);

    /// Across the whole view, through `origin`.
    void grid(DVec2 origin, double spacing_m, MarkStyle style);
    /// These two are for an area that is not turned.
    void dashed_outline(const Footprint& area, double width_px, MarkStyle style);
    void fill_outside(const Footprint& area, MarkStyle style);

private:
    void fill_between(DVec2 min, DVec2 max, MarkStyle style);

    Scene* scene_;
    double pixel_m_;
    DVec2 view_min_;
    DVec2 view_max_;
};

}  // namespace yard::park::editor
