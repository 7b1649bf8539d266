#include "games/rc/editor_view/markers.h"

#include "engine/core/angles.h"
#include "games/rc/view/toys/common.h"
#include "games/rc/view/toys/toys.h"

namespace yard::rc::editor {
namespace {

constexpr Material marker_paint{.roughness = 0.4f, .tinted = true};
constexpr Colour handle_colour = 0xffffff;
constexpr Colour handle_edge = 0x141c2b;
constexpr Colour lever_colour = 0xffd23f;
constexpr Colour rival_colour = 0x19e3ff;

MeshHandle modelled(void (*add)(Modeller& model)) {
    Modeller model;
    add(model);
    return model.finish();
}

/// Its outline shows through whatever is in front. A unit of the mesh is `size_px` on the screen.
Node& add_marker(Scene& scene, const Viewport& view, const MeshHandle& mesh, const Pose& pose, float size_px,
                 Colour colour) {
    return scene.frame_nodes.emplace_back(Node{.mesh = mesh,
                                               .pose = pose,
                                               .scale = size_px * std::max(view.metres_per_pixel(pose.position), 0.0f),
                                               .tint = colour,
                                               .casts_shadow = false,
                                               .outline = handle_edge,
                                               .overlay = {.colour = colour, .unlit_mix = 0.7f}});
}

void add_line(Scene& scene, const Viewport& view, Vec3 from, Vec3 to, float half_width_px, Colour colour) {
    scene.sprites.push_back({.centre = (from + to) / 2.0f,
                             .across = x_axis * (half_width_px * std::max(view.metres_per_pixel(from), 0.0f)),
                             .along = (to - from) * 0.7f,
                             .colour = colour,
                             .shape = Sprite::Shape::Streak});
}

}  // namespace

Markers::Markers()
    : ball_(modelled([](Modeller& model) { model.ball(marker_paint, 1); })),
      lift_(modelled([](Modeller& model) {
          model.lathe(marker_paint, {{0, -1.5f}, {0.9f, -0.4f}, {0.3f, -0.4f}, {0.3f, 0.4f}, {0.9f, 0.4f}, {0, 1.5f}});
      })),
      ring_(modelled([](Modeller& model) { toys::add_hoop(model, marker_paint, 1, 0.36f, 16, 6); })),
      arrow_(modelled([](Modeller& model) {
          model.plan(marker_paint, {{-0.4f, 1}, {0.4f, 1}, {0.4f, 2}, {1, 2}, {0, 3.3f}, {-1, 2}, {-0.4f, 2}}, 0.25f);
      })),
      warning_(modelled([](Modeller& model) {
          model.ball(marker_paint, 0.55f).at(0, 1.4f, 0);
          model.lathe(marker_paint, {{0, 2.3f}, {0.35f, 2.3f}, {0.7f, 4.8f}, {0, 5.1f}});
      })),
      car_(model_of_car().body.main) {}

void Markers::add_to(Scene& scene, const Editor& editor) const {
    add_handles(scene, editor);
    add_faults(scene, editor);
    if (const LapCheck* check = editor.fresh_check()) add_lap(scene, editor.viewport(), *check);
}

void Markers::add_handles(Scene& scene, const Editor& editor) const {
    const Viewport& view = editor.viewport();
    const Track& track = editor.shown_track();
    const Parts& selection = editor.document().selection();
    Vec3 owner(0);
    for (const Handle& handle : handles_of(track, editor.shown_analysis().layout, selection, view)) {
        const float growth = editor.hovered() && editor.hovered()->is(handle) ? 1.35f : 1;
        if (handle.role == Handle::Role::Point) {
            const bool is_selected = selection.contains(handle.part);
            add_marker(scene, view, ball_, {handle.position}, growth * (is_selected ? 8.5f : 6.5f),
                       is_selected ? selected_colour : handle_colour);
            owner = handle.position;
            continue;
        }
        if (handle.part.is_prop()) owner = position_at(track, handle.part);
        const MeshHandle& mesh = handle.role == Handle::Role::Height ? lift_ : ring_;
        add_marker(scene, view, mesh, {handle.position + y_axis * 0.3f}, growth * 9, lever_colour);
        add_line(scene, view, glm::mix(owner, handle.position, 0.15f) + y_axis * 0.3f,
                 glm::mix(owner, handle.position, 0.85f) + y_axis * 0.3f, 2.5f, lever_colour);
    }
}

void Markers::add_faults(Scene& scene, const Editor& editor) const {
    const Analysis& analysis = editor.shown_analysis();
    for (const TrackFault& fault : analysis.faults) {
        if (fault.kind != TrackFault::Kind::Open) {
            add_marker(scene, editor.viewport(), warning_, {fault.place}, 10, fault_colour).outline = handle_colour;
            continue;
        }
        const Section& end = analysis.layout.sections[analysis.layout.strands.front().last()];
        add_marker(scene, editor.viewport(), arrow_, {end.centre, facing(heading_along(end.ahead))}, 14,
                   offered_colour);
    }
}

void Markers::add_lap(Scene& scene, const Viewport& view, const LapCheck& check) const {
    constexpr Vec3 lift(0, 0.15f, 0);
    constexpr float car_px = 90;
    const std::vector<Pose>& poses = check.lap.run.track;
    for (std::size_t index = 1; index < poses.size(); ++index)
        add_line(scene, view, poses[index - 1].position + lift, poses[index].position + lift, 3.5f, rival_colour);
    if (check.lap.failure) add_marker(scene, view, warning_, {check.lap.place}, 13, rival_colour);
    if (poses.empty()) return;
    Node& car =
        add_marker(scene, view, car_, check.lap.run.pose_at(check.shown_s * steps_per_second), car_px, rival_colour);
    car.overlay.unlit_mix = 0.2f;
}

}  // namespace yard::rc::editor
