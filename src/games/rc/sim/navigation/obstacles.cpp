#include "games/rc/sim/navigation/obstacles.h"

#include <cmath>

#include "games/rc/sim/handling.h"

namespace yard::rc {
namespace {

constexpr int buckets_across = 64;
constexpr float heavy_kg = Handling().mass_kg / 2;
/// A car is a ray against solids that are this much wider on each side, and reach this much lower.
constexpr Vec3 car_margin{0.15f, 0.12f, 0.15f};

struct Entry {
    float share;  ///< Of the line; 0 if it starts inside.
    Vec3 normal;
};

std::optional<Entry> enter_ball(float radius, Vec3 from, Vec3 along) {
    const float outside = glm::dot(from, from) - radius * radius;
    if (outside <= 0) return Entry{0, y_axis};
    const float closing = -glm::dot(from, along);
    const float depth = closing * closing - glm::dot(along, along) * outside;
    if (closing <= 0 || depth < 0) return std::nullopt;
    const float share = (closing - std::sqrt(depth)) / glm::dot(along, along);
    return share <= 1 ? std::optional(Entry{share, (from + along * share) / radius}) : std::nullopt;
}

std::optional<Entry> enter_box(const Bounds& box, Vec3 from, Vec3 along) {
    Entry entry{0, y_axis};
    float exit = 1;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(along[axis]) < 1e-6f) {
            if (from[axis] < box.min[axis] || from[axis] > box.max[axis]) return std::nullopt;
            continue;
        }
        const float low = (box.min[axis] - from[axis]) / along[axis];
        const float high = (box.max[axis] - from[axis]) / along[axis];
        if (std::min(low, high) > entry.share) {
            entry = {std::min(low, high), Vec3(0)};
            entry.normal[axis] = along[axis] > 0 ? -1 : 1;
        }
        exit = std::min(exit, std::max(low, high));
    }
    return entry.share <= exit ? std::optional(entry) : std::nullopt;
}

/// The normal is in the solid's own axes.
std::optional<Entry> enter(const Solid& solid, Vec3 from, Vec3 to, Vec3 margin = Vec3(0)) {
    const Vec3 start = solid.pose.to_local(from);
    const Vec3 along = solid.pose.to_local(to) - start;
    const Vec3 half = solid.size / 2.0f;
    if (solid.shape_type == physics::ShapeType::Ball) return enter_ball(half.x + margin.x, start, along);
    return enter_box({-half - margin, half + Vec3(margin.x, 0, margin.z)}, start, along);
}

Bounds bounds_of(const Solid& solid) {
    Bounds bounds;
    const Vec3 half = solid.size / 2.0f;
    for (const float x : {-half.x - car_margin.x, half.x + car_margin.x}) {
        for (const float z : {-half.z - car_margin.z, half.z + car_margin.z}) {
            for (const float y : {-half.y - car_margin.y, half.y}) bounds.include(solid.pose.to_world({x, y, z}));
        }
    }
    return bounds;
}

bool overlap(const Bounds& a, const Bounds& b) {
    return a.min.y <= b.max.y && b.min.y <= a.max.y && a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.z <= b.max.z &&
           b.min.z <= a.max.z;
}

}  // namespace

Obstacles::Obstacles(const Venue& venue) : buckets_(std::size_t{buckets_across} * buckets_across) {
    const auto add = [this](const Solid& solid) {
        bounds_.include(obstacles_.emplace_back(solid, bounds_of(solid)).bounds);
    };
    std::ranges::for_each(venue.solids, add);
    std::ranges::for_each(venue.jumps, add);
    for (const LooseThing& thing : venue.loose) {
        if (thing.mass_kg >= heavy_kg) add({thing.size, thing.pose, thing.shape_type});
    }
    for (std::uint32_t index = 0; index < obstacles_.size(); ++index) {
        const glm::ivec2 first = bucket_of(obstacles_[index].bounds.min);
        const glm::ivec2 last = bucket_of(obstacles_[index].bounds.max);
        for (int z = first.y; z <= last.y; ++z) {
            for (int x = first.x; x <= last.x; ++x) buckets_[z * buckets_across + x].push_back(index);
        }
    }
}

glm::ivec2 Obstacles::bucket_of(Vec3 point) const {
    const Vec2 share = on_ground(point - bounds_.min) / on_ground(bounds_.size());
    return glm::clamp(share * static_cast<float>(buckets_across), 0.0f, buckets_across - 1.0f);
}

const std::vector<std::uint32_t>& Obstacles::bucket_at(glm::ivec2 bucket) const {
    return buckets_[bucket.y * buckets_across + bucket.x];
}

std::vector<Top> Obstacles::tops_under(Vec3 point) const {
    const std::vector<std::uint32_t>& nearby = bucket_at(bucket_of(point));
    const auto is_buried = [&](const Top& top) {
        const Vec3 above = top.point + y_axis * clearance_m;
        return std::ranges::any_of(nearby, [&](std::uint32_t index) {
            return overlap(obstacles_[index].bounds, {above, above}) && enter(obstacles_[index].solid, above, above);
        });
    };
    const Vec3 bottom = at_height(on_ground(point), bounds_.min.y);
    std::vector<Top> tops;
    for (const std::uint32_t index : nearby) {
        const auto& [solid, bounds] = obstacles_[index];
        const auto entry = overlap(bounds, {bottom, point}) ? enter(solid, point, bottom) : std::nullopt;
        if (!entry || entry->share == 0) continue;
        const Top top{point + (bottom - point) * entry->share, solid.pose.rotation * entry->normal, solid.surface};
        if (is_buried(top)) continue;
        tops.insert(std::ranges::find_if(tops, [&](const Top& other) { return other.point.y < top.point.y; }), top);
    }
    // A mat hides the floor under it.
    const auto covers = [](const Top& upper, const Top& lower) { return upper.point.y - lower.point.y <= clearance_m; };
    tops.erase(std::ranges::unique(tops, covers).begin(), tops.end());
    return tops;
}

bool Obstacles::is_clear(Vec3 from, Vec3 to) const {
    const Bounds line{glm::min(from, to), glm::max(from, to)};
    const glm::ivec2 first = bucket_of(line.min);
    const glm::ivec2 last = bucket_of(line.max);
    const auto blocks = [&](std::uint32_t index) {
        const auto& [solid, bounds] = obstacles_[index];
        const auto brush = overlap(bounds, line) ? enter(solid, from, to, car_margin) : std::nullopt;
        return brush && (brush->share > 0 || enter(solid, from, to));
    };
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            if (std::ranges::any_of(bucket_at({x, z}), blocks)) return false;
        }
    }
    return true;
}

}  // namespace yard::rc
