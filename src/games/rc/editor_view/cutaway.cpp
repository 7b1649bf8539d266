#include "games/rc/editor_view/cutaway.h"

namespace yard::rc::editor {
namespace {

constexpr float least_screen_m = 2.5f;
constexpr float overhead_m = 9;
constexpr float faded_opacity = 0.3f;
constexpr std::size_t most_sight_lines = 60;
/// So that a table does not hide the track that lies on it.
constexpr float sight_above_m = 0.6f;

}  // namespace

Bounds placed_bounds(const Node& node) {
    const Bounds local = node.local_bounds();
    return bounds_of_box(local.size(), {node.pose.to_world(local.centre()), node.pose.rotation});
}

Cutaway::Cutaway(Scene& scene, std::span<const Node> nodes, const Bounds& bounds) {
    for (const Node& node : nodes) {
        if (!node.mesh || node.mesh->indices.empty()) {
            scene.add(node);  // It may be a light.
            continue;
        }
        const Bounds box = placed_bounds(node);
        const bool is_broad = std::min(box.size().x, box.size().z) > bounds.size().z / 2;
        if (box.min.y > (is_broad ? overhead_m : bounds.max.y - 1)) continue;
        const NodeId id = scene.add(node);
        if (box.max.y > least_screen_m) screens_.push_back({id, box, node.opacity, node.casts_shadow});
    }
}

void Cutaway::update(Scene& scene, const Camera& camera, const TrackLayout& layout) {
    struct SightLine {
        Ray ray;
        float length_m;
    };
    std::vector<SightLine> lines;
    const auto add_line = [&](Vec3 place) {
        const Vec3 from = place + y_axis * sight_above_m;
        const Vec3 to_eye = camera.target + camera.offset - from;
        lines.push_back({{from, glm::normalize(to_eye)}, glm::length(to_eye)});
    };
    add_line(camera.target);
    const std::size_t stride = std::max<std::size_t>(layout.sections.size() / most_sight_lines, 4);
    for (std::size_t index = 0; index < layout.sections.size(); index += stride)
        add_line(layout.sections[index].centre);

    for (Screen& screen : screens_) {
        const bool hides = std::ranges::any_of(lines, [&](const SightLine& line) {
            return distance_to_box(line.ray, screen.box).value_or(line.length_m) < line.length_m;
        });
        if (std::exchange(screen.is_faded, hides) == hides) continue;
        scene.edit(screen.id, [&](Node& node) {
            node.opacity = screen.opacity * (hides ? faded_opacity : 1);
            node.casts_shadow = screen.casts_shadow && !hides;
        });
    }
}

Look work_light(Look look, float darkness) {
    Lighting& lighting = look.lighting;
    const float whitening = 0.55f * darkness;
    for (Colour* colour : {&lighting.sky, &lighting.horizon, &lighting.ground, &lighting.sun})
        *colour = blend(*colour, 0xfff6ea, whitening);
    lighting.ambient_strength = std::max(lighting.ambient_strength, 0.6f);
    lighting.sun_strength = std::max(lighting.sun_strength, 0.45f);
    lighting.min_shadow_reach_m = 45;
    look.haze = {.start_m = 120, .depth_m = 400};
    look.lens = {.exposure = std::min(look.lens.exposure, 1.0f), .bloom = 0.25f};
    look.surroundings.mirror_height_m.reset();
    return look;
}

}  // namespace yard::rc::editor
