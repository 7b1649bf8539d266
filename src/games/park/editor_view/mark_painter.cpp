#include "games/park/editor_view/mark_painter.h"

#include "engine/geometry/modeller.h"

namespace yard::park::editor {
namespace {

/// Marks are held above every roof, where no shadow falls on them.
constexpr float mark_height_m = 30;
/// Half the side of the square that is stretched into every rectangle.
constexpr float seed_m = 0.002f;

MeshHandle flat(const Outline& outline, float scale) {
    Modeller model;
    model.patch({.roughness = 1, .tinted = true}, outline);
    Mesh mesh = *model.finish();
    for (Vertex& vertex : mesh.vertices) vertex.position *= scale;
    mesh.bounds = {mesh.bounds.min * scale, mesh.bounds.max * scale};
    return std::make_shared<Mesh>(std::move(mesh));
}

Node mark(const MeshHandle& mesh, const Footprint& area, MarkStyle style, const Scene& scene) {
    return {.mesh = mesh,
            .pose = area.pose_at(mark_height_m),
            .tint = style.colour,
            .opacity = style.opacity,
            .layer = static_cast<std::uint16_t>(scene.layers - 1),
            .casts_shadow = false};
}

}  // namespace

MarkPainter::MarkPainter(Scene& scene, const Viewport& viewport)
    : scene_(&scene),
      pixel_m_(viewport.metres_per_pixel()),
      view_min_(viewport.centre() - viewport.size_m() / 2.0),
      view_max_(view_min_ + viewport.size_m()) {}

void MarkPainter::fill(const Footprint& area, MarkStyle style) {
    static const MeshHandle square = flat(rectangle(2, 2), seed_m);
    scene_->frame_nodes.emplace_back(mark(square, area, style, *scene_)).stretch = {area.width / 2 - seed_m, 0,
                                                                                    area.length / 2 - seed_m};
}

void MarkPainter::dot(DVec2 centre, double width_px, MarkStyle style) {
    static const MeshHandle disc = flat(circle(1, 24), 0.5f);
    scene_->frame_nodes.emplace_back(mark(disc, {centre}, style, *scene_)).scale = width_px * pixel_m_;
}

void MarkPainter::line(DVec2 from, DVec2 to, double width_px, MarkStyle style) {
    const double width_m = width_px * pixel_m_;
    fill({(from + to) / 2.0, width_m, glm::distance(from, to) + width_m, heading_of(to - from)}, style);
}

void MarkPainter::outline(const Footprint& area, double width_px, MarkStyle style) {
    const std::array<DVec2, 4> corners = area.corners();
    for (std::size_t side = 0; side < 4; ++side) line(corners[side], corners[(side + 1) % 4], width_px, style);
}

void MarkPainter::grid(DVec2 origin, double spacing_m, MarkStyle style) {
    for (const int axis : {0, 1}) {
        const double first = origin[axis] + std::ceil((view_min_[axis] - origin[axis]) / spacing_m) * spacing_m;
        for (double at = first; at < view_max_[axis]; at += spacing_m) {
            // On whole pixels, or some lines would look thicker than others.
            DVec2 min = view_min_;
            DVec2 max = view_max_;
            min[axis] += std::floor((at - view_min_[axis]) / pixel_m_) * pixel_m_;
            max[axis] = min[axis] + pixel_m_;
            fill_between(min, max, style);
        }
    }
}

void MarkPainter::dashed_outline(const Footprint& area, double width_px, MarkStyle style) {
    const DVec2 half(area.width / 2, area.length / 2);
    const double period_m = 18 * pixel_m_;
    for (const int axis : {0, 1}) {
        const double start = area.centre[axis] - half[axis];
        const double end = std::min(area.centre[axis] + half[axis], view_max_[axis]);
        const double first = start + std::max(std::floor((view_min_[axis] - start) / period_m), 0.0) * period_m;
        for (double at = first; at < end; at += period_m) {
            for (const double side : {-1.0, 1.0}) {
                DVec2 from = area.centre + side * half;
                DVec2 to = from;
                from[axis] = at;
                to[axis] = std::min(at + period_m / 2, end);
                line(from, to, width_px, style);
            }
        }
    }
}

void MarkPainter::fill_outside(const Footprint& area, MarkStyle style) {
    const DVec2 half(area.width / 2, area.length / 2);
    const DVec2 min = glm::clamp(area.centre - half, view_min_, view_max_);
    const DVec2 max = glm::clamp(area.centre + half, view_min_, view_max_);
    fill_between(view_min_, {view_max_.x, min.y}, style);
    fill_between({view_min_.x, max.y}, view_max_, style);
    fill_between({view_min_.x, min.y}, {min.x, max.y}, style);
    fill_between({max.x, min.y}, {view_max_.x, max.y}, style);
}

void MarkPainter::fill_between(DVec2 min, DVec2 max, MarkStyle style) {
    if (min.x < max.x && min.y < max.y) fill({(min + max) / 2.0, max.x - min.x, max.y - min.y}, style);
}

}  // namespace yard::park::editor
