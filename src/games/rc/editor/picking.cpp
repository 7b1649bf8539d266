#include "games/rc/editor/picking.h"

#include "engine/core/angles.h"
#include "games/rc/track/race_track.h"

namespace yard::rc::editor {
namespace {

constexpr float handle_reach_px = 18;
constexpr float arm_px = 54;
/// Anything higher is a roof or a shelf, from which a point would seem to jump at the eye.
constexpr float highest_ground_m = 10;

/// The nearest that a ray has met so far.
struct Hit {
    float distance = std::numeric_limits<float>::max();
    std::optional<Part> part;

    void offer(std::optional<float> at, std::optional<Part> what) {
        if (at && *at < distance) *this = {*at, what};
    }
};

std::optional<float> distance_to(const Ray& ray, Vec3 size, const Pose& pose) {
    return distance_to_box(ray.in_frame_of(pose), {-size / 2.0f, size / 2.0f});
}

std::optional<float> distance_to_top(const Ray& ray, const Solid& solid, const Pose& pose) {
    const std::optional<float> distance = distance_to(ray, solid.size, pose);
    if (!distance || *distance == 0) return std::nullopt;
    const Vec3 beyond = glm::abs(pose.to_local(ray.at(*distance) + y_axis * 0.02f)) - solid.size / 2.0f;
    const bool is_top = std::max({beyond.x, beyond.y, beyond.z}) > 0.01f;
    return is_top && ray.at(*distance).y <= highest_ground_m ? distance : std::nullopt;
}

Hit hit_on_track(const TrackLayout& layout, const Ray& ray) {
    Hit hit;
    for (const Section& section : layout.sections) {
        if (section.is_last || gap_between(ray, section.centre) > section.half_width_m + 1) continue;
        const float distance = glm::dot(section.centre - ray.origin, section.up) / glm::dot(ray.direction, section.up);
        const Vec3 offset = ray.at(distance) - section.centre;
        if (distance > 0 && std::abs(glm::dot(offset, section.left)) <= section.half_width_m &&
            std::abs(glm::dot(offset, section.ahead)) <= Section::spacing_m)
            hit.offer(distance, Part::of(section));
    }
    return hit;
}

Hit hit_on_ground(const VenuePlan& plan, const Ray& ray) {
    Hit hit;
    hit.offer(distance_to_ground(ray), std::nullopt);
    for (const Solid& solid : plan.solids) hit.offer(distance_to_top(ray, solid, solid.pose), std::nullopt);
    return hit;
}

std::optional<Vec3> place_of(const Hit& hit, const Ray& ray) {
    if (hit.distance == Hit().distance) return std::nullopt;
    const Vec3 place = ray.at(hit.distance);
    return at_height(on_ground(place), std::max(place.y, 0.0f));
}

/// Small toys are given some room, or they could not be picked from afar.
void offer_prop(Hit& hit, const Document& document, const Ray& ray, std::size_t index) {
    constexpr float least_size_m = 1;
    const TrackProp& prop = document.track().props[index];
    const PropKind& kind = *document.plan().prop(prop.kind);
    const Pose pose = pose_of(prop);
    const auto offer = [&](const auto& body) {
        hit.offer(distance_to(ray, glm::max(body.size, least_size_m), pose * body.pose), Part::prop(index));
    };
    std::ranges::for_each(kind.solids, offer);
    std::ranges::for_each(kind.loose, offer);
}

}  // namespace

std::vector<Handle> handles_of(const Track& track, const TrackLayout& layout, const Parts& selection,
                               const Viewport& view) {
    std::vector<Handle> handles;
    for (const Part part : parts_of(track)) {
        if (part.is_junction()) continue;
        const Vec3 place = part.is_prop() ? position_at(track, part) : layout.sections[section_of(layout, part)].centre;
        if (!part.is_prop()) handles.push_back({Handle::Role::Point, part, place});
        if (selection.size() != 1 || !selection.contains(part)) continue;
        const float arm_m = arm_px * view.metres_per_pixel(place);
        // Seen from behind, one that stood ahead would be on top of the other.
        const Vec3 aside = facing(heading_of(track, layout, part)) * -x_axis;
        handles.push_back({Handle::Role::Heading, part, place + aside * arm_m});
        if (!view.is_from_above()) handles.push_back({Handle::Role::Height, part, place + y_axis * (1.3f * arm_m)});
    }
    return handles;
}

std::optional<Handle> handle_at(const Document& document, const Viewport& view, Vec2 pixel) {
    const TrackLayout& layout = document.analysis().layout;
    std::optional<Handle> nearest;
    float least_px = handle_reach_px;
    for (const Handle& handle : handles_of(document.track(), layout, document.selection(), view)) {
        const float apart_px = glm::distance(view.pixel_of(handle.position), pixel);
        if (apart_px >= least_px) continue;
        least_px = apart_px;
        nearest = handle;
    }
    if (nearest) return nearest;
    const Ray ray = view.ray_through(pixel);
    Hit hit = hit_on_track(layout, ray);
    for (std::size_t index = 0; index < document.track().props.size(); ++index) offer_prop(hit, document, ray, index);
    return hit.part.transform([&](Part part) {
        return Handle{part.is_prop() ? Handle::Role::Prop : Handle::Role::Piece, part, ray.at(hit.distance)};
    });
}

std::optional<Vec3> ground_at(const Document& document, const Viewport& view, Vec2 pixel) {
    const Ray ray = view.ray_through(pixel);
    return place_of(hit_on_ground(document.plan(), ray), ray);
}

std::optional<Vec3> surface_at(const Document& document, const Viewport& view, Vec2 pixel,
                               std::optional<Part> ignored) {
    const Ray ray = view.ray_through(pixel);
    // Whatever hides the track is drawn faintly, so the track comes first.
    Hit hit = hit_on_track(document.analysis().layout, ray);
    if (!hit.part) hit = hit_on_ground(document.plan(), ray);
    for (std::size_t index = 0; const TrackProp& prop : document.track().props) {
        if (Part::prop(index++) == ignored) continue;
        for (const Solid& solid : document.plan().prop(prop.kind)->solids)
            hit.offer(distance_to_top(ray, solid, pose_of(prop) * solid.pose), std::nullopt);
    }
    return place_of(hit, ray);
}

Parts parts_between(const Track& track, const Viewport& view, Vec2 corner, Vec2 opposite) {
    Parts parts;
    for (const Part part : parts_of(track)) {
        const Vec2 pixel = view.pixel_of(position_at(track, part));
        if (!part.is_junction() && pixel == glm::clamp(pixel, glm::min(corner, opposite), glm::max(corner, opposite)))
            parts.insert(part);
    }
    return parts;
}

}  // namespace yard::rc::editor
