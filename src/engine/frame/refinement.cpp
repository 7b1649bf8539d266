#include "engine/frame/refinement.h"

#include "engine/frame/quality_settings.h"
#include "engine/frame/sun_shadows.h"

namespace yard {
namespace {

/// Occlusion is kept to this height, in its radii. Whatever is wholly above, such as a ceiling, is left out.
constexpr float occluding_radii = 3;

float reach_from(Vec3 point, const SceneIndex& index) {
    float reach_m = 1e-3f;
    for (const SceneIndex::Region& region : index.regions()) {
        if (!region.slots.empty())
            reach_m =
                std::max(reach_m, glm::distance(point, region.bounds.centre()) + glm::length(region.bounds.size()) / 2);
    }
    return reach_m;
}

}  // namespace

void Refinement::plan(const Look& look, Quality quality, bool has_perspective, int max_steps, const SceneIndex& index,
                      DrawList& list) {
    const bool had_occlusion = has_occlusion && !index.is_new_scene();
    note_changes(look, quality, index);
    // When the area moves in play, one long frame shows less than several with no occlusion.
    if (had_occlusion && !has_occlusion) max_steps = std::max(max_steps, first_face);
    const bool had_perspective = std::exchange(has_perspective_, has_perspective);
    due_[0] = has_perspective && look.surroundings.has_area() && (due_[0] || !had_perspective);
    steps.clear();
    for (int number = 0; number < step_count && std::ssize(steps) < max_steps; ++number) {
        if (due_[number]) take_step(number, index, list);
    }
}

void Refinement::note_changes(const Look& look, Quality quality, const SceneIndex& index) {
    const Surroundings& now = look.surroundings;
    const Surroundings& before = look_.surroundings;
    const bool is_elsewhere = index.is_new_scene() || now.area.min != before.area.min ||
                              now.area.max != before.area.max || now.occlusion_radius_m != before.occlusion_radius_m;
    if (is_elsewhere) {
        distant_sun.reset();
        has_occlusion = false;
        due_.reset();
    }
    const bool had_probe = std::exchange(has_probe, has_probe && !index.is_new_scene() && now.probe);
    const bool is_relit = look.lighting != look_.lighting;
    redraws_sky = !has_probe && (had_probe || is_relit || index.is_new_scene());

    const bool is_rebuilt = is_elsewhere || index.have_fixed_nodes_changed();
    if (is_rebuilt) request(0, first_face);
    if (quality != quality_ || look.lighting.toward_sun != look_.lighting.toward_sun) request(0, 1);
    // A round of faces that is under way is finished first, or constant change would never let one end.
    is_probe_stale_ |= is_rebuilt || is_relit || now.probe != before.probe;
    if (due_[first_face] == due_[step_count - 1] && std::exchange(is_probe_stale_, false))
        request(first_face, step_count);
    for (int number = 0; number < step_count; ++number) {
        if (number < first_face ? !now.has_area() : !now.probe) due_.reset(number);
    }
    look_ = look;
    quality_ = quality;
}

void Refinement::request(int first, int end) {
    for (int number = first; number < end; ++number) due_.set(number);
}

void Refinement::take_step(int number, const SceneIndex& index, DrawList& list) {
    using enum RefinementStep::Kind;
    due_.reset(number);
    const auto& [area, radius_m, probe, is_room, mirror_height_m] = look_.surroundings;
    const QualitySettings settings = settings_for(quality_);
    RefinementStep& step = steps.emplace_back();
    Query query{.traits = trait::fixed, .has_moving = false, .is_all_solid = true};
    if (number >= first_face) {
        step = {ProbeFace, number - first_face};
        const Vec3 place = probe.value_or(Vec3(0));
        query.eye = Eye::of_cube_face(place, step.part, reach_from(place, index), probe_texels);
        query.viewers = viewers::probe;
        query.is_all_solid = false;
        has_probe |= number == step_count - 1;
    } else if (number >= first_strip) {
        step = {Occlusion, number - first_strip};
        query.has_still = false;
        has_occlusion |= number == first_face - 1;
    } else if (number == 0) {
        query.eye =
            sun_eye(area.centre(), glm::length(area.size()) / 2, look_.lighting.toward_sun, settings.shadow_texels);
        query.traits |= trait::caster;
        distant_sun = query.eye;
    } else {
        step.kind = number == 1 ? GroundColours : Heights;
        query.bottom_below_m = area.min.y + occluding_radii * radius_m;
        const Vec3 depth = y_axis * (area.size().y + 10 * radius_m);
        query.eye = Eye::over({area.min - depth, area.max + depth}, settings.occlusion_texels);
        query.viewers = viewers::view(0);
        if (step.kind == Heights) query.traits |= trait::caster;
    }
    step.eye = query.eye;
    list.collect(index, query, step.draws);
}

}  // namespace yard
