#include "games/rc/track_view/garden/evening.h"

#include "engine/scene/precipitation.h"
#include "games/rc/track_view/garden/buildings.h"
#include "games/rc/track_view/garden/parts.h"
#include "games/rc/venues/garden/grounds.h"

namespace yard::rc::garden {
namespace {

constexpr Lighting golden_hour{.toward_sun = {-0.78f, 0.43f, 0.455f},
                               .sun = 0xffd08c,
                               .sun_strength = 1.9f,
                               .sky = 0x9ca4f8,
                               .horizon = 0xd0b4dc,
                               .ground = 0xd8a488,
                               .ambient_strength = 0.72f,
                               .windows = 0xffb468,
                               .min_shadow_reach_m = 9,
                               .shadow_softness = 1.2f,
                               .backdrop = Backdrop{0xffb888, 0x9484dc, 1, 0.4f}};

/// One length of wire, which sags between its ends.
void add_festoon(Modeller& model, Vec3 from, Vec3 to, float sag_m, float bulb_m) {
    constexpr std::array<Colour, 4> colours{0xffb84c, 0xff8a50, 0xffd070, 0xff70a0};
    const int spans = static_cast<int>(glm::distance(from, to) / (14 * bulb_m));
    std::vector<Vec3> wire;
    for (int index = 0; index <= spans; ++index) {
        const float share = static_cast<float>(index) / spans;
        const Vec3 at = wire.emplace_back(glm::mix(from, to, share) - y_axis * (4 * sag_m * share * (1 - share)));
        if (index > 0)
            model.ball(lit(colours[index % colours.size()], 0.7f), bulb_m, bulb_m > 0.2f ? 8 : 4)
                .at(at.x, at.y - bulb_m, at.z);
    }
    model.tube(iron, wire, 0.14f * bulb_m, 3);
}

void hang_bulbs(std::vector<Node>& nodes) {
    constexpr float pole_m = 22;
    constexpr float behind_m = inside.max.z + 0.8f;
    std::array<Modeller, 2> overhead;
    Modeller low;
    for (const float x : {-40.0f, -8.0f, 24.0f}) {
        low.cylinder(timber, 0.45f, pole_m + 0.5f, 8).at(x + 16, 0, behind_m);
        for (std::size_t side = 0; side < overhead.size(); ++side)
            add_festoon(overhead[side], {std::min(x + 32.0f * side, house_end_m), 25, inside.min.z},
                        {x + 16, pole_m, behind_m}, 6, 0.3f);
    }
    for (int swag = 0; swag < 6; ++swag) {
        const Vec3 from(deck.max.x - 6.3f * swag, deck.max.y - 0.2f, deck.max.z + 0.1f);
        add_festoon(low, from, from - x_axis * 6.3f, 0.6f, 0.1f);
    }
    nodes.push_back({.mesh = overhead[0].finish(), .casts_shadow = false, .coarseness = 2});
    nodes.push_back({.mesh = overhead[1].finish(), .casts_shadow = false, .least_quality = Quality::Medium});
    nodes.push_back({.mesh = low.finish(), .casts_shadow = false, .coarseness = 2});
}

/// Drops on an arc from the frog's mouth.
void add_spray(Scene& scene) {
    constexpr int drops = 70;
    constexpr float flight_s = 2.9f;
    static const Pose frog = [] {
        const std::vector<Placement> all = placements();
        return std::ranges::find(all, Feature::Frog, &Placement::feature)->pose();
    }();
    Random random(1);
    for (int drop = 0; drop < drops; ++drop) {
        const float age_s = flight_s * glm::fract(scene.seconds() / flight_s + static_cast<float>(drop) / drops);
        const Vec3 launch(random.between(-0.12f, 0.12f), 3.1f, random.between(2.2f, 2.5f));
        const Vec3 fall = y_axis * (-gravity_mps2 * age_s);
        scene.sprites.push_back({.centre = frog.to_world(Vec3(0, 3.5f, 1.6f) + (launch + fall / 2.0f) * age_s),
                                 .across = x_axis * 0.06f,
                                 .along = frog.rotation * (launch + fall) * 0.07f,
                                 .colour = 0xd8ecff,
                                 .opacity = 0.7f,
                                 .glow = 0.7f,
                                 .shape = Sprite::Shape::Streak});
    }
}

void fill_evening_air(Scene& scene, const Camera& camera, Vec3 velocity) {
    static constexpr std::array<Colour, 2> gold{0xffd28a, 0xe8ff8a};
    constexpr Precipitation pollen{{Sprite::Shape::Streak, 0.004f, 1.2f}, 60, {0.1f, 0.02f, -0.06f}, 0.08f, gold, 0.8f};
    constexpr Precipitation fireflies{{Sprite::Shape::Puff, 0.05f, 2.5f}, 70, {0.1f, 0, 0.1f}, 0.7f, gold};
    constexpr Precipitation blossom{{Sprite::Shape::Card, 0.07f}, 60, {0.7f, -0.35f, -0.4f}, 0.5f, petal_colours};
    add_precipitation(scene, pollen, camera.target + y_axis * 0.8f, {5, 1.8f, 5});
    for (Sprite& mote : std::span(scene.sprites).last(pollen.count)) mote.along += velocity * 0.009f;
    add_precipitation(scene, fireflies, camera.target + y_axis * 2.0f, {34, 4, 34});
    add_precipitation(scene, blossom, camera.target + y_axis * 3.0f, {26, 6, 26});
    add_spray(scene);
}

}  // namespace

void light_for_evening(VenueScene& venue_scene) {
    constexpr Vec3 margin(3, 0, 3);
    venue_scene.look = {.lighting = golden_hour,
                        .haze = {14, 260},
                        .weather = {.wind = {0.7f, -0.4f}},
                        .lens = {.bloom = 0.6f, .vignette = 0.24f},
                        .surroundings = {.area = {inside.min - margin, inside.max + margin},
                                         .occlusion_radius_m = 2,
                                         .probe = at_height(pond.front().centre, 5),
                                         .mirror_height_m = 0}};
    venue_scene.fill_air = fill_evening_air;
    hang_bulbs(venue_scene.nodes);
}

}  // namespace yard::rc::garden
