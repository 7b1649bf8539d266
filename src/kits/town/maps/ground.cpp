#include "kits/town/maps/ground.h"

#include "kits/palette/palette.h"

namespace yard::maps {
namespace {

constexpr float max_drop_m = 0.2f;
constexpr float max_step_m = 0.1f;
constexpr float overhead_m = 1;

bool is_within_reach(float top, float y) { return top >= y - max_drop_m && top <= y + max_step_m; }

/// Most areas are far away, and are ruled out with no trigonometry.
bool holds(const Footprint& area, DVec2 point) {
    const DVec2 apart = glm::abs(point - area.centre);
    return std::max(apart.x, apart.y) <= (area.width + area.length) / 2 && area.contains(point);
}

}  // namespace

SurfaceLook apparent_look(const Surface& surface) {
    using enum SurfaceLook;
    const bool is_ground = surface.support || (!surface.solid && surface.size.y <= max_drop_m);
    if (surface.look != Plain || !is_ground || std::min(surface.size.x, surface.size.z) < 1.5) return surface.look;
    const Colour colour = colour_of(surface.colour);
    const auto red = static_cast<int>(colour >> 16U);
    const auto green = static_cast<int>(colour >> 8U & 255U);
    const auto blue = static_cast<int>(colour & 255U);
    if (green + 8 >= red && green > blue + 40) return Grass;
    if (blue > red + 70 && green > std::max(red + 50, 155) && blue >= green) return Water;
    if (red > 225 && green >= red && blue >= red) return Snow;
    return red > 210 && red < green + 35 && green > blue + 38 && blue > 125 ? Sand : Plain;
}

Ground::Ground(const Map& map, const Layout& layout)
    : plain_height_(std::min<float>(map.spawn_position.y, 0)), plain_colour_(palette::grass.colour) {
    for (const Road& road : map.roads) covers_.push_back({map.footprint_of(road), road_top_m});
    double largest_m2 = landscape_m2;
    for (const Surface& surface : map.surfaces) {
        const float top = box_of(surface).top();
        covers_.push_back({surface.footprint(), top, apparent_look(surface), colour_of(surface.colour),
                           box_of(surface).bottom() > overhead_m});
        if (!surface.support) continue;
        plain_height_ = std::min(plain_height_, top);
        if (surface.size.x * surface.size.z < largest_m2) continue;
        largest_m2 = surface.size.x * surface.size.z;
        plain_colour_ = covers_.back().colour;
        plain_look_ = covers_.back().look;
    }
    plain_height_ -= layer_m * (max_layers_down + 1);
    for (const Object& object : map.objects) {
        if (object.asset->category != Category::Paths) continue;
        const float base = layout.floor_under(object.position).value_or(object.position.y);
        covers_.push_back({object.footprint(), base + static_cast<float>(object.asset->size.y)});
    }
}

float Ground::height_at(Vec3 point) const {
    std::optional<float> height;
    if (is_within_reach(plain_height_, point.y)) height = plain_height_;
    for (const Cover& cover : covers_) {
        if (cover.top > height && is_within_reach(cover.top, point.y) && holds(cover.area, on_ground(point)))
            height = cover.top;
    }
    return height.value_or(point.y);
}

Terrain Ground::terrain_at(DVec2 point) const {
    Terrain terrain{plain_look_, plain_colour_, plain_height_};
    double area_m2 = 0;
    for (const Cover& cover : covers_) {
        if (cover.is_overhead || cover.top < terrain.top - layer_m / 2 || !holds(cover.area, point)) continue;
        // Of two in one plane, the smaller is drawn on top.
        if (cover.top < terrain.top + layer_m / 2 && cover.area.width * cover.area.length > area_m2) continue;
        terrain = {cover.look, cover.colour, cover.top};
        area_m2 = cover.area.width * cover.area.length;
    }
    return terrain;
}

float Ground::highest_under(const Footprint& area) const {
    float height = is_within_reach(plain_height_, 0) ? plain_height_ : 0;
    for (const Cover& cover : covers_) {
        if (cover.top > height && is_within_reach(cover.top, 0) && cover.area.overlaps(area)) height = cover.top;
    }
    return height;
}

Pose resting_pose(const Object& object, const Layout& layout, const Ground& ground) {
    const Asset& asset = *object.asset;
    Pose pose = object.footprint().pose_at(object.position.y);
    const float base = asset.category == Category::Paths ? layout.floor_under(pose.position).value_or(pose.position.y)
                                                         : ground.height_at(pose.position);
    // Rails stand at the edges of their tile, which may be off the road that runs between them.
    const float edge =
        asset.rails == nullptr ? base : ground.height_at(pose.to_world(Vec3(asset.size) * Vec3(0.49f, 0, 0.49f)));
    pose.position.y = std::min(base, edge);
    return pose;
}

Colour colour_of(const std::string& written) { return parse_colour(written).value_or(0); }

}  // namespace yard::maps
