#include "engine/frame/frame_plan.h"

#include <climits>

namespace yard {
namespace {

constexpr std::size_t simplified_triangles_per_frame = 6000;
/// A mirror is blurred, so it can be coarser than its pixels.
constexpr float mirror_error_px = 2;
/// What is no higher than this over a mirror is the mirror itself, or paint on it.
constexpr float mirror_clearance_m = 0.03f;

glm::ivec4 area_within(glm::ivec2 pixels, const View& view) {
    const glm::ivec2 corner = glm::round(view.corner * Vec2(pixels));
    return {corner, glm::ivec2(glm::round((view.corner + view.size) * Vec2(pixels))) - corner};
}

glm::ivec4 shadow_tile(std::size_t number, std::size_t count, int texels) {
    std::size_t across = 1;
    while (across * across < count) ++across;
    const int side = texels / across;
    return {number % across * side, number / across * side, side, side};
}

std::size_t triangles_in(const Draws& draws) {
    std::size_t triangles = 0;
    const auto add = [&](const Batch& batch) { triangles += (*batch.mesh)->indices.size() / 3 * batch.count; };
    for (const std::vector<Batch>* batches : {&draws.solids, &draws.translucent, &draws.outlined})
        std::ranges::for_each(*batches, add);
    for (const Batch& batch : draws.translucent) {
        if (!batch.skips_depth_write) add(batch);
    }
    return triangles;
}

}  // namespace

void FramePlan::build(const Scene& scene, const FrameRequest& request) {
    index.follow(scene);
    const std::size_t pace = index.is_new_scene() ? 0 : simplified_triangles_per_frame;
    is_simplifying_ = index.meshes.simplify(request.refines_at_once ? SIZE_MAX : pace);
    plan_passes(scene, request);
}

void FramePlan::build_without_lods(const Scene& scene, const FrameRequest& request) {
    index.follow(scene);
    plan_passes(scene, request);
}

void FramePlan::plan_passes(const Scene& scene, const FrameRequest& request) {
    if (request.quality != quality) views.clear();  // Their kept shadows are lost with the old shadow map.
    quality = request.quality;
    settings = settings_for(quality);
    pixels = glm::max(request.pixels, 1);
    drawn_pixels = glm::max(glm::ivec2(glm::round(Vec2(pixels) * request.resolution)), 1);

    list.clear();
    const int pace = index.is_new_scene() ? 0 : 1;
    const bool has_perspective = std::ranges::any_of(
        request.views, [](const View& view) { return view.camera.projection == Projection::Perspective; });
    refinement.plan(scene.look, quality, has_perspective, request.refines_at_once ? INT_MAX : pace, index, list);

    features = (index.is_new_scene() ? 0 : features) | features_of(scene.look) |
               bit_if(has_perspective, Feature::DistantShadows);
    // A mirror needs shaders of its own, so it is the last refinement.
    features |= bit_if(settings.has_lens_effects && scene.look.surroundings.mirror_height_m && refinement.is_finished(),
                       Feature::Mirror);

    eyes_.clear();
    views.resize(request.views.size());
    for (std::size_t number = 0; number < views.size(); ++number) plan_view(scene, number, request.views[number]);
    for (const RefinementStep& step : refinement.steps) {
        if (step.kind == RefinementStep::Kind::ProbeFace) eyes_.push_back(step.eye);
    }
    light_grid.build(scene, index, eyes_);

    is_refined_at_once = request.refines_at_once;
    features |= bit_if(!light_grid.lights.empty(), Feature::Lights);
}

void FramePlan::plan_view(const Scene& scene, std::size_t number, const View& view) {
    ViewPlan& plan = views[number];
    plan.view = view;
    plan.canvas_area = area_within(pixels, view);
    plan.area = area_within(drawn_pixels, view);
    plan.eye = eyes_.emplace_back(Eye::of(view.camera, plan.area.w));
    // Each view has as much of the world in it as a whole frame would, so they share out the detail too.
    const float coarseness = (views.size() + 1) / 2.0f;
    Query query{.eye = plan.eye,
                .error_px = settings.lod_error_px * coarseness,
                .quality = quality,
                .viewers = viewers::view(number),
                .is_layered = scene.layers > 0,
                .occluders = scene.occluders};
    list.collect(index, query, plan.draws);
    plan.shadows.plan(view.camera, scene.look.lighting, quality,
                      shadow_tile(number, views.size(), settings.shadow_texels), index, list);

    plan.mirror.reset();
    const std::optional<float> height_m = scene.look.surroundings.mirror_height_m;
    const bool has_mirror = settings.has_lens_effects && (features & bit_if(true, Feature::Mirror)) != 0;
    if (!has_mirror || !height_m || plan.eye.position.y <= *height_m) return;
    query.eye = plan.mirror.emplace(Eye::of(view.camera, plan.canvas_area.w * mirror_resolution).mirrored(*height_m));
    query.error_px = mirror_error_px * coarseness;
    query.quality = Quality::Low;
    query.top_above_m = *height_m + mirror_clearance_m;
    list.collect(index, query, plan.mirrored);
    plan.mirrored.outlined.clear();
}

std::size_t FramePlan::triangles() const {
    std::size_t count = 0;
    for (const RefinementStep& step : refinement.steps) count += triangles_in(step.draws);
    for (const ViewPlan& plan : views) {
        count += triangles_in(plan.draws);
        if (plan.mirror) count += triangles_in(plan.mirrored);
        if (plan.shadows.redraws_still) count += triangles_in(plan.shadows.still);
        if (plan.shadows.restored.z > 0) count += triangles_in(plan.shadows.moving);
    }
    return count;
}

}  // namespace yard
