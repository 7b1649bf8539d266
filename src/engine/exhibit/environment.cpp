#include "engine/exhibit/environment.h"

#include <cmath>

#include "engine/exhibit/soft_boxes.h"
#include "engine/geometry/modeller.h"

namespace yard::exhibit {
namespace {

// Lengths are in radii of the subject.
constexpr float desk_radius = 60;
constexpr float polish_thickness = 0.001f;
constexpr float probe_height = 12;  ///< Out of reach of the subject's own lights.
/// Under a file's model, which may be a sheet that would flicker with the desk.
constexpr float desk_clearance = 0.002f;
/// The share of the shade that is there already, by which another soft shadow is fainter.
constexpr float piled_shade = 0.7f;
/// A subject this big is zoomed from 0.5 to 40 units, and any other in proportion.
constexpr float usual_radius = 3.6f;

struct RoomLight {
    Colour backdrop;
    Colour desk;
    Colour shade;
    Colour lamp;  ///< Of the sun and the key light.
    Colour sky;
    Colour ground;
    float sun;
    float key;
    float ambient;
    float soft_boxes;
};

/// For the light theme and the dark, each as it is and dimmed.
constexpr std::array<std::array<RoomLight, 2>, 2> room_lights{{
    {{{0xdddde3, 0xe6e5e8, 0x4a4a6a, 0xfff4e6, 0xf2f4ff, 0xd6d3d2, 0.4f, 1.25f, 0.72f, 1},
      {0x3c3c64, 0x9896ac, 0x403a70, 0xd6d2ff, 0xaaacec, 0x827cb0, 0.12f, 0.7f, 0.45f, 0.6f}}},
    {{{0x121925, 0x444d60, 0x0a0e1c, 0xfff3e6, 0xdde6fa, 0x8d96ab, 0.35f, 2.7f, 0.44f, 1},
      {0x0b0c1a, 0x666878, 0x38385a, 0xd6d2ff, 0xa4a8e0, 0x74709e, 0.1f, 1.1f, 0.3f, 0.6f}}},
}};

/// A file's model keeps its own colours, so its light is white and the same in both themes. The key light reaches only
/// the desk, since it would fall unevenly on parts that may explode to anywhere. Many such models are white, so
/// the light theme is darker than usual.
constexpr std::array<RoomLight, 2> white_room_lights{{
    {0xb4bac8, 0x9da4b4, 0x4c4e68, 0xffffff, 0xffffff, 0xc8c8c8, 0.55f, 0.5f, 0.7f, 0.8f},
    {0x121925, 0x363e4e, 0x0a0e1c, 0xffffff, 0xffffff, 0xc8c8c8, 0.55f, 2.2f, 0.7f, 0.8f},
}};

float radius_round(const Bounds& box) { return glm::length(box.size()) / 2; }

/// A power of two, which rounds nothing.
float scale_to_usual(float radius) {
    return radius > 0 ? std::scalbn(1.0f, std::ilogb(usual_radius) - std::ilogb(radius)) : 1;
}

/// How dark the patches already make a rectangle of the desk, on average.
float shade_over(std::span<const Sprite> patches, Vec2 middle, Vec2 half) {
    float shade = 0;
    for (const Sprite& patch : patches) {
        const Vec2 reach(patch.across.x, patch.along.z);
        const Vec2 apart = on_ground(patch.centre) - middle;
        const Vec2 shared =
            glm::max(glm::min(apart + reach, half) - glm::max(apart - reach, -half), 0.0f) / (2.0f * half);
        shade += patch.opacity * shared.x * shared.y;
    }
    return shade;
}

MeshHandle disc(float clear_coat) {
    Modeller model;
    model.patch({.roughness = 1, .tinted = true, .clear_coat = clear_coat}, circle(1, 24));
    return model.finish();
}

}  // namespace

Environment::Environment(const Bounds& subject, float azimuth, bool is_from_file)
    : is_from_file_(is_from_file),
      origin_(is_from_file ? subject.centre() : Vec3(0)),
      scale_(is_from_file ? scale_to_usual(radius_round(subject)) : 1),
      foot_(in_scene(at_height(on_ground(subject.centre()), subject.min.y))),
      radius_(radius_round(subject) * scale_),
      azimuth_(azimuth) {
    if (is_from_file) foot_.y -= desk_clearance * radius_;
    Node desk{.mesh = disc(0),
              .pose = {foot_ - y_axis * polish_thickness * radius_},
              .scale = desk_radius * radius_,
              .casts_shadow = false,
              .viewers = viewers::view(0)};
    desk_ids_.push_back(scene_.add(desk));
    // Without a true mirror, polish would show the soft boxes and not the subject.
    desk.mesh = disc(0.65f);
    desk.pose = {foot_};
    desk.least_quality = Quality::High;
    desk_ids_.push_back(scene_.add(desk));

    const Vec3 probe = foot_ + y_axis * probe_height * radius_;
    soft_boxes_ = soft_boxes(probe, radius_, azimuth);
    soft_box_ids_ = scene_.add_all(soft_boxes_);
    scene_.look.surroundings = {.occlusion_radius_m = 0.05f * radius_, .probe = probe, .mirror_height_m = foot_.y};
    scene_.look.haze = {2.2f * radius_, 3.5f * radius_};
    scene_.look.lens = {.bloom = 0.8f, .vignette = is_from_file ? 0.15f : 0.3f, .contact_shade_m = 0.07f * radius_};
}

void Environment::remove_desk() {
    for (const NodeId id : desk_ids_) scene_.remove(id);
    scene_.look.surroundings.mirror_height_m.reset();
}

void Environment::light(bool is_dark, float dimming) {
    const std::size_t theme = is_dark ? 1 : 0;
    const RoomLight& bright = is_from_file_ ? white_room_lights[theme] : room_lights[theme][0];
    const RoomLight& dim = room_lights[theme][1];
    const auto colour = [&](Colour RoomLight::* which) { return blend(bright.*which, dim.*which, dimming); };
    const auto strength = [&](float RoomLight::* which) { return glm::mix(bright.*which, dim.*which, dimming); };
    backdrop_ = colour(&RoomLight::backdrop);
    shade_ = colour(&RoomLight::shade);
    scene_.begin_frame();
    scene_.look.lighting = {.toward_sun = Orbit{.azimuth = azimuth_ - 0.75f, .polar = 0.8f}.toward_eye(),
                            .sun = colour(&RoomLight::lamp),
                            .sun_strength = strength(&RoomLight::sun),
                            .sky = colour(&RoomLight::sky),
                            .horizon = colour(&RoomLight::sky),
                            .ground = colour(&RoomLight::ground),
                            .ambient_strength = strength(&RoomLight::ambient),
                            // Wider than it need be, which softens them. A file's are darker, and would show steps.
                            .min_shadow_reach_m = (is_from_file_ ? 3 : 7) * radius_,
                            .shadow_softness = is_from_file_ ? 1.8f : 2.8f,
                            .backdrop = Backdrop{backdrop_, backdrop_}};
    // The key light casts no shadow, so it leaves the sun's faint, and its fall-off shades flat panels and the desk.
    scene_.frame_lights.push_back(
        {.position = foot_ + Orbit{.azimuth = azimuth_ - 0.45f, .polar = 0.7f}.toward_eye() * 3.6f * radius_,
         .colour = colour(&RoomLight::lamp),
         .strength = strength(&RoomLight::key),
         .range_m = 6.8f * radius_});

    for (const NodeId id : desk_ids_) scene_.edit(id, [&](Node& desk) { desk.tint = colour(&RoomLight::desk); });
    for (std::size_t index = 0; index < soft_boxes_.size(); ++index) {
        Node box = soft_boxes_[index];
        if (box.brightness > 0) box.tint = blend(0xffffff, box.tint, dimming);
        box.brightness *= strength(&RoomLight::soft_boxes);
        scene_.set(soft_box_ids_[index], std::move(box));
    }
}

void Environment::show(std::span<const Node> nodes) {
    while (subject_ids_.size() < nodes.size()) subject_ids_.push_back(scene_.add({}));
    for (std::size_t index = 0; index < subject_ids_.size(); ++index) {
        Node node = index < nodes.size() ? nodes[index] : Node{};
        node.pose.position = in_scene(node.pose.position);
        node.scale *= scale_;
        node.is_loose = true;
        scene_.set(subject_ids_[index], std::move(node));
    }
}

void Environment::add_soft_shadow(const Bounds& part, float strength, const Camera& camera) {
    if (in_scene(camera.target + camera.offset).y <= foot_.y) return;
    const Bounds box{in_scene(part.min), in_scene(part.max)};
    const Vec2 size = on_ground(box.size());
    const float gap = std::max(box.min.y - foot_.y, 0.0f);
    const Vec3 toward_sun = scene_.look.lighting.toward_sun;
    // One for where it touches, and one for its bulk.
    for (const float rise : {0.0f, 0.4f * box.size().y}) {
        const float blur = 0.05f * radius_ + 0.45f * (gap + rise);
        const Vec2 half = 0.68f * size + blur;
        const Vec2 hidden = (size + rise / 2) / (size + rise / 2 + blur);
        const Vec2 middle = on_ground(box.centre()) - on_ground(toward_sun) * (gap + rise) * 0.7f;
        float opacity = strength * hidden.x * hidden.y * (rise > 0 ? 0.75f : 0.9f);
        // A file may have hundreds of parts over one spot, whose shadows would add up to black.
        if (is_from_file_) opacity -= piled_shade * shade_over(scene_.decals, middle, half);
        if (opacity < 0.04f) continue;
        scene_.decals.push_back({.centre = at_height(middle, foot_.y),
                                 .across = x_axis * half.x,
                                 .along = z_axis * half.y,
                                 .colour = shade_,
                                 .opacity = opacity,
                                 .shape = Sprite::Shape::Patch});
    }
}

View Environment::view_from(Camera camera) const {
    camera.target = in_scene(camera.target);
    camera.offset *= scale_;
    camera.half_height_m *= scale_;
    return {camera};
}

OrbitSettings Environment::orbit_settings() const {
    const bool is_usual = radius_ > usual_radius / 2 && radius_ < usual_radius * 1.5f;
    const float scale = is_usual ? 1 : radius_ / usual_radius;
    // A file's smallest part may be a screw, and its parts may explode far.
    const Vec2 range = is_from_file_ ? Vec2(0.07f, 40) * radius_ / scale_ : Vec2(0.5f, 40) * scale;
    return {.min_distance = range.x, .max_distance = range.y, .max_polar = 2.5f, .tan_half_fov = 0.3f, .min_aspect = 1};
}

void see_through(std::span<Node> nodes, float amount) {
    for (Node& node : nodes) {
        node.opacity *= 1 - 0.94f * amount;
        node.casts_shadow &= amount <= 0.5f;
    }
}

}  // namespace yard::exhibit
