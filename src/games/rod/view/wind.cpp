#include "games/rod/view/wind.h"

#include <cmath>

#include "engine/core/angles.h"
#include "engine/core/portable.h"
#include "engine/geometry/footprint.h"
#include "engine/scene/precipitation.h"
#include "games/rod/view/ground_marks.h"
#include "games/rod/view/scenery/fixture_models.h"
#include "games/rod/view/scenery/plants.h"

namespace yard::rod {
namespace {

constexpr float rising_s = 0.8f;
constexpr float sail_rate = 1.1f;
constexpr float weed_speed_mps = 2.3f;
constexpr float weed_lifetime_s = 18;
constexpr float weed_upwind_m = 19;

}  // namespace

Wind::Wind() : tumbleweed_(build_tumbleweed()), sails_(build_windmill_sails()) {}

void Wind::update(const Car& car, bool is_player_active, float elapsed_s, bool reduced_motion) {
    idle_s_ = is_player_active ? 0 : idle_s_ + elapsed_s;
    activity_ = idle_s_ < lasting_s ? move_toward(activity_, 1, elapsed_s / rising_s)
                                    : move_toward(activity_, 0, elapsed_s / dying_s);
    strength_ = reduced_motion ? 0 : activity_;
    if (strength_ == 0) return;
    sail_turn_ = wrapped(sail_turn_ + sail_rate * strength_ * elapsed_s);
    for (Tumbleweed& weed : weeds_) roll(weed, car, strength_ * elapsed_s);
}

void Wind::roll(Tumbleweed& weed, const Car& car, float elapsed_s) {
    weed.age_s += elapsed_s;
    if (weed.age_s > weed_lifetime_s) {
        const Vec2 across(direction.y, -direction.x);
        weed = {car.place - direction * weed_upwind_m + across * random_.between(-13, 13)};
    }
    weed.place += direction * (weed_speed_mps * elapsed_s);
    weed.place += car.escape_from_body(weed.place, tumbleweed_radius_m);
    weed.place += escape_from_fixtures(weed.place, tumbleweed_radius_m);
    weed.place *= std::min(1.0f, (fence_radius_m - tumbleweed_radius_m) / glm::length(weed.place));
}

void Wind::add_to(Scene& scene, Vec3 focus) const {
    for (const Fixture& fixture : fixtures()) {
        if (fixture.kind != FixtureKind::Windmill) continue;
        const Pose tower{at_height(fixture.place, 0), heading_rotation(fixture.heading_degrees)};
        scene.frame_nodes.push_back({.mesh = sails_,
                                     .pose = tower * Pose{windmill_hub, rotation_about(z_axis, sail_turn_)},
                                     .casts_shadow = false});
    }
    for (const Tumbleweed& weed : weeds_) {
        const float size = std::clamp(std::min(weed.age_s, weed_lifetime_s - weed.age_s), 0.01f, 1.0f);
        const float radius_m = tumbleweed_radius_m * size;
        const float bounce_m =
            0.55f * strength_ * std::abs(portable::sin(3.3f * weed.age_s) * portable::sin(0.7f * weed.age_s));
        const Quat turn = rotation_about({direction.y, 0, -direction.x}, weed.age_s * 4.5f);
        // A true shadow would have all the ground between it and the rod's drawn again in every frame.
        scene.frame_nodes.push_back({.mesh = tumbleweed_,
                                     .pose = {at_height(weed.place, 0.9f * radius_m + bounce_m), turn},
                                     .scale = size,
                                     .casts_shadow = false,
                                     .coarseness = 2});
        scene.decals.push_back(
            contact_shadow({at_height(weed.place, 0)}, Vec2(1.3f * radius_m), 0.5f - 0.5f * bounce_m));
    }
    if (strength_ > 0) add_sand(scene, focus);
}

/// Long, faint wisps that slide over the ground, and grains that fly above them.
void Wind::add_sand(Scene& scene, Vec3 focus) const {
    static constexpr std::array<Colour, 2> colours{0xffeccb, 0xf8dcae};
    const auto add_layer = [&](int count, float radius_m, float length_m, float speed_mps, float top_m, float opacity) {
        const std::size_t first = scene.sprites.size();
        add_precipitation(
            scene,
            {{Sprite::Shape::Streak, radius_m}, count, at_height(direction * speed_mps, 0), 0.12f, colours, opacity},
            at_height(on_ground(focus), radius_m + top_m / 2), {30, top_m, 30});
        for (Sprite& sprite : std::span(scene.sprites).subspan(first))
            sprite.along = at_height(direction * (length_m / 2), 0);
    };
    add_layer(46, 0.13f, 4.4f, 4, 0.25f, 0.13f * strength_);
    add_layer(150, 0.009f, 0.16f, 6.5f, 1.3f, 0.7f * strength_);
}

}  // namespace yard::rod
