#include "engine/frame/sun_shadows.h"

#include <cmath>

#include "engine/frame/quality_settings.h"

namespace yard {
namespace {

/// The square is this much wider than the view needs, which is how far the view can go before it is drawn again.
constexpr float slack = 1.2f;
constexpr float caster_error_texels = 1;

float reach_of(const Camera& camera, const Lighting& lighting) {
    const float steepness = std::max(std::abs(glm::normalize(camera.offset).y), 0.35f);
    return std::max(lighting.min_shadow_reach_m,
                    camera.half_height_m * glm::length(Vec2(camera.aspect, 1 / steepness)));
}

}  // namespace

Eye sun_eye(Vec3 centre, float radius_m, Vec3 toward_sun, int texels) {
    toward_sun = glm::normalize(toward_sun);
    // A low sun sees the ground foreshortened, which leaves texels to spare for its long shadows.
    const float height_share = std::min(std::abs(toward_sun.y) + 0.35f, 1.0f);
    Camera sun{.offset = toward_sun * radius_m, .half_height_m = radius_m * height_share, .aspect = 1 / height_share};
    const glm::mat3 to_sun(sun.view_matrix());
    const Vec3 texel = Vec3(1, height_share, 1) * (2 * radius_m / texels);
    sun.target = glm::round(to_sun * centre / texel) * texel * to_sun;
    return Eye::of(sun, texels * height_share);
}

void SunShadows::plan(const Camera& camera, const Lighting& lighting, Quality quality, glm::ivec4 area,
                      const SceneIndex& index, DrawList& list) {
    redraws_still = cover(camera, lighting, area);
    const Frustum sunlit(sun);
    redraws_still |= std::ranges::any_of(index.disturbed(), [&](const Bounds& box) { return sunlit.touches(box); });

    Query query{.eye = sun,
                .error_px = caster_error_texels,
                .quality = quality,
                .traits = trait::caster,
                .has_moving = false,
                .is_all_solid = true};
    if (redraws_still) list.collect(index, query, still);
    std::swap(query.has_still, query.has_moving);
    // These are drawn in every frame, so they are as coarse as the view is.
    query.error_px = std::max(caster_error_texels, settings_for(quality).lod_error_px);
    list.collect(index, query, moving);

    Bounds stale = std::exchange(last_moving_bounds_, moving.moving_bounds);
    stale.include(moving.moving_bounds);
    restored = note_casters(index, list) ? sun.pixels_of(stale, tile, 2) : glm::ivec4(0);
    if (redraws_still) restored = tile;
}

bool SunShadows::cover(const Camera& camera, const Lighting& lighting, glm::ivec4 area) {
    const float reach_m = reach_of(camera, lighting);
    const bool fits = radius_m_ > 1.08f * reach_m && radius_m_ < 1.2f * slack * reach_m;
    if (fits && glm::distance(camera.target, centre_) + reach_m <= radius_m_ && lighting.toward_sun == toward_sun_ &&
        area == tile)
        return false;
    if (!fits) radius_m_ = reach_m * slack;
    centre_ = camera.target;
    toward_sun_ = lighting.toward_sun;
    tile = area;
    texel_m = 2 * radius_m_ / tile.z;
    sun = sun_eye(centre_, radius_m_, toward_sun_, tile.z);
    return true;
}

bool SunShadows::note_casters(const SceneIndex& index, const DrawList& list) {
    casters_.swap(last_casters_);
    casters_.clear();
    for (const Batch& batch : moving.solids) {
        for (const std::uint32_t slot : list.slots().subspan(batch.first, batch.count))
            casters_.emplace_back(batch.mesh->get(), index.instances()[slot]);
    }
    return casters_ != last_casters_;
}

}  // namespace yard
