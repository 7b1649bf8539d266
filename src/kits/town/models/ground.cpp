#include "kits/town/models/ground.h"

#include "kits/palette/palette.h"

namespace yard::models {
namespace {

constexpr float max_drop_m = 0.2f;
constexpr float max_step_m = 0.1f;

bool is_within_reach(float top, float y) { return top >= y - max_drop_m && top <= y + max_step_m; }

}  // namespace

Ground::Ground(const maps::Map& map, const maps::Layout& layout)
    : plain_height_(std::min<float>(map.spawn_position.y, 0)), plain_colour_(palette::grass.colour) {
    for (const maps::Road& road : map.roads) covers_.push_back({map.footprint_of(road), road_top_m});
    double largest_m2 = landscape_m2;
    for (const maps::Surface& surface : map.surfaces) {
        const float top = maps::box_of(surface).top();
        covers_.push_back({surface.footprint(), top});
        if (!surface.support) continue;
        plain_height_ = std::min(plain_height_, top);
        if (surface.size.x * surface.size.z < largest_m2) continue;
        largest_m2 = surface.size.x * surface.size.z;
        plain_colour_ = colour_of(surface.colour);
    }
    plain_height_ -= layer_m * (max_layers_down + 1);
    for (const maps::Object& object : map.objects) {
        if (object.asset->category != maps::Category::Paths) continue;
        const float base = layout.floor_under(object.position).value_or(object.position.y);
        covers_.push_back({object.footprint(), base + static_cast<float>(object.asset->size.y)});
    }
}

float Ground::height_at(Vec3 point) const {
    std::optional<float> height;
    if (is_within_reach(plain_height_, point.y)) height = plain_height_;
    for (const auto& [area, top] : covers_) {
        const DVec2 apart = glm::abs(DVec2(on_ground(point)) - area.centre);
        const bool is_near = std::max(apart.x, apart.y) <= (area.width + area.length) / 2;
        if (is_near && top > height && is_within_reach(top, point.y) && area.contains(on_ground(point))) height = top;
    }
    return height.value_or(point.y);
}

float Ground::highest_under(const Footprint& area) const {
    float height = is_within_reach(plain_height_, 0) ? plain_height_ : 0;
    for (const Cover& cover : covers_) {
        if (cover.top > height && is_within_reach(cover.top, 0) && cover.area.overlaps(area)) height = cover.top;
    }
    return height;
}

Colour colour_of(const std::string& written) { return parse_colour(written).value_or(0); }

}  // namespace yard::models
