#include "games/park/editor_view/canvas.h"

#include "engine/core/portable.h"
#include "games/park/view/driving_aids.h"
#include "games/park/view/target_marking.h"
#include "kits/palette/palette.h"
#include "kits/town/models/thumbnail.h"

namespace yard::park::editor {
namespace {

constexpr double eye_distance_m = 150;

Camera camera_of(const Viewport& viewport) {
    const auto [sin, cos] = portable::sin_cos_degrees(viewport.orbit().elevation_degrees);
    const DVec2 size_m = viewport.size_m();
    return {.target = at_height(viewport.centre(), 0),
            .offset = at_height(turned({0, cos}, viewport.orbit().heading_degrees), sin) * eye_distance_m,
            .half_height_m = static_cast<float>(size_m.y / 2),
            .aspect = static_cast<float>(size_m.x / size_m.y)};
}

}  // namespace

void Canvas::show(const Editor& editor, const ParkingCheck* check) {
    camera_ = camera_of(editor.viewport());
    const SolverMarks solver_marks = check != nullptr ? solver_marks_of(*check, editor.document()) : SolverMarks();
    is_3d_ = editor.viewport().is_3d();
    if (is_3d_) {
        show_in_3d(editor.document(), solver_marks);
    } else {
        draw_plan(plan_, editor, item_models_, solver_marks);
    }
}

Canvas::Thumbnails Canvas::thumbnails_of(std::span<const Card* const> cards) {
    constexpr float apart_m = 60;
    constexpr Colour backdrop = 0xc9d8b4;
    Thumbnails thumbnails;
    std::vector<Node>& nodes = thumbnails.scene.frame_nodes;
    for (const Card* card : cards) {
        Item item = card->item;
        item.position.x = apart_m * thumbnails.cameras.size();
        const Pose pose = item.footprint().pose_at(0);
        if (item.kind == Kind::Road || item.kind == Kind::Object) {
            nodes.emplace_back(models::thumbnail_node(*item.asset, model_cache_)).pose.position = pose.position;
            thumbnails.cameras.push_back(models::thumbnail_camera(nodes.back()));
        } else {
            // Paint needs asphalt to show on.
            if (item.kind == Kind::Surface) item.position.y = item.size.y / 2;
            const Node pad = item_models_.box_factory().make({item.size.x + 1, 0.02, item.size.z + 1},
                                                             pose * Pose{y_axis * -0.011f}, palette::asphalt.colour);
            if (item.kind != Kind::Surface) nodes.push_back(pad);
            item_models_.add(nodes, item, maps::Map().vehicle());
            thumbnails.cameras.push_back(models::thumbnail_camera(pad));
        }
        nodes.push_back(item_models_.box_factory().make({apart_m, 1, apart_m}, pose * Pose{y_axis * -0.52f}, backdrop));
        nodes.back().casts_shadow = false;
    }
    return thumbnails;
}

SolverMarks Canvas::solver_marks_of(const ParkingCheck& check, const Document& document) {
    if (check.run() != run_) {
        run_ = check.run();
        route_ = run_ ? trail_of(*run_, maps::Ground(check.map(), maps::layout_of(check.map()))) : nullptr;
    }
    return {route_, check.blocked_at(), check.is_stale(document)};
}

void Canvas::show_in_3d(const Document& document, const SolverMarks& solver_marks) {
    if (!scenery_ || !atmosphere_ || map_in_3d_ != document.snapshot()) {
        map_in_3d_ = document.snapshot();
        const maps::Map& map = document.map();
        std::vector<Node> nodes;
        const maps::Layout layout = maps::layout_of(map);
        const models::Scenery& scenery = scenery_.emplace(map, layout, model_cache_, nodes);
        atmosphere_.emplace(map, layout, scenery, nodes, models::Viewpoint::Orbiting);
        add_target(nodes, scenery, map.target);
        nodes.push_back({.mesh = model_cache_.model(map.vehicle()),
                         .pose = map.spawn_footprint().pose_at(scenery.ground().height_at(map.spawn_position)),
                         .tint = models::paints_of(map.vehicle()).front(),
                         .weathering = 0});
        scene_in_3d_ = {};
        scene_in_3d_.add_all(nodes);
    }
    scene_in_3d_.begin_frame();
    atmosphere_->add_to(scene_in_3d_, *scenery_, camera_);
    scene_in_3d_.look.lens.tilt_shift = 0;  // An author inspects the edges of the view too.
    if (solver_marks.route) scene_in_3d_.frame_nodes.emplace_back(solver_marks.route_node()).weathering = 0;
}

}  // namespace yard::park::editor
