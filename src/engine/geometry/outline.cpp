#include "engine/geometry/outline.h"

#include "engine/core/portable.h"

namespace yard {
namespace {

float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

void append_unless_repeated(Outline& outline, Vec2 point) {
    if (outline.empty() || glm::distance(outline.back(), point) > 1e-5f) outline.push_back(point);
}

/// A point with those before and after it. An open path is continued straight on at its ends.
struct Corner {
    Vec2 before, at, after;
};

Corner corner_of(const Outline& outline, std::size_t index, Ends ends) {
    const std::size_t count = outline.size();
    Corner corner{outline[(index + count - 1) % count], outline[index], outline[(index + 1) % count]};
    if (ends == Ends::Open && index == 0) corner.before = 2.0f * corner.at - corner.after;
    if (ends == Ends::Open && index + 1 == count) corner.after = 2.0f * corner.at - corner.before;
    return corner;
}

/// Whether the triangle turns the polygon's way and has no other remaining point in it.
bool is_ear(Corner ear, float winding, std::span<const Vec2> polygon, std::span<const std::uint32_t> remaining) {
    const auto side = [winding](Vec2 from, Vec2 to, Vec2 point) { return winding * cross(to - from, point - from); };
    return side(ear.before, ear.at, ear.after) > 0 && std::ranges::none_of(remaining, [&](std::uint32_t index) {
               const Vec2 point = polygon[index];
               return point != ear.before && point != ear.at && point != ear.after &&
                      side(ear.before, ear.at, point) >= 0 && side(ear.at, ear.after, point) >= 0 &&
                      side(ear.after, ear.before, point) >= 0;
           });
}

}  // namespace

Outline rectangle(float width, float height) {
    const float x = width / 2;
    const float y = height / 2;
    return {{x, -y}, {x, y}, {-x, y}, {-x, -y}};
}

Outline circle(float radius, int sides) {
    Outline points = arc({0, 0}, radius, 0, 360, sides);
    points.pop_back();
    return points;
}

Outline arc(Vec2 centre, float radius, float from_degrees, float to_degrees, int steps) {
    Outline points;
    points.reserve(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        const auto angle = portable::sin_cos_degrees(from_degrees + (to_degrees - from_degrees) * step / steps);
        points.push_back(centre + radius * Vec2(angle.cos, angle.sin));
    }
    return points;
}

Outline s_bend(Vec2 from, Vec2 to, int steps) {
    Outline points;
    for (int step = 0; step <= steps; ++step) {
        const float along = static_cast<float>(step) / steps;
        points.push_back(from + (to - from) * Vec2(along, glm::smoothstep(0.0f, 1.0f, along)));
    }
    return points;
}

Outline joined(std::initializer_list<Outline> paths) {
    Outline points;
    for (const Outline& path : paths) {
        for (const Vec2 point : path) append_unless_repeated(points, point);
    }
    return points;
}

Outline rounded(const Outline& outline, float reach, int steps, Ends ends) {
    Outline points;
    points.reserve(outline.size() * (steps + 1));
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const auto [before, at, after] = corner_of(outline, index, ends);
        if (ends == Ends::Open && (index == 0 || index + 1 == outline.size())) {
            points.push_back(at);
            continue;
        }
        const Vec2 start = glm::mix(at, before, std::min(0.5f, reach / glm::distance(at, before)));
        const Vec2 end = glm::mix(at, after, std::min(0.5f, reach / glm::distance(at, after)));
        for (int step = 0; step <= steps; ++step) {
            const float along = static_cast<float>(step) / steps;
            append_unless_repeated(points, glm::mix(glm::mix(start, at, along), glm::mix(at, end, along), along));
        }
    }
    if (glm::distance(points.front(), points.back()) <= 1e-5f) points.pop_back();
    return points;
}

Outline offset(const Outline& outline, float distance, Ends ends) {
    Outline points;
    points.reserve(outline.size());
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const auto [before, at, after] = corner_of(outline, index, ends);
        const Vec2 in = glm::normalize(at - before);
        const Vec2 out = glm::normalize(after - at);
        const Vec2 mitre = (in + out) / std::max(1 + glm::dot(in, out), 0.2f);  // A hairpin would mitre for ever.
        points.push_back(at + distance * Vec2(-mitre.y, mitre.x));
    }
    return points;
}

float signed_area(std::span<const Vec2> polygon) {
    float twice = 0;
    for (std::size_t index = 2; index < polygon.size(); ++index) {
        twice += cross(polygon[index - 1] - polygon[0], polygon[index] - polygon[0]);
    }
    return twice / 2;
}

std::vector<std::uint32_t> triangulate(std::span<const Vec2> polygon) {
    const float winding = signed_area(polygon) < 0 ? -1 : 1;
    std::vector<std::uint32_t> remaining(polygon.size());
    for (std::uint32_t index = 0; std::uint32_t& point : remaining) point = index++;
    std::vector<std::uint32_t> triangles;
    triangles.reserve(3 * polygon.size());
    for (std::size_t cursor = 0, misses = 0; remaining.size() >= 3;) {
        const std::size_t count = remaining.size();
        cursor %= count;
        const std::uint32_t before = remaining[(cursor + count - 1) % count];
        const std::uint32_t at = remaining[cursor];
        const std::uint32_t after = remaining[(cursor + 1) % count];
        // A whole lap without an ear means that only slivers are left, and any of them may go.
        if (misses++ > count || is_ear({polygon[before], polygon[at], polygon[after]}, winding, polygon, remaining)) {
            for (const std::uint32_t index : {before, at, after}) triangles.push_back(index);
            remaining.erase(remaining.begin() + static_cast<std::ptrdiff_t>(cursor));
            misses = 0;
        }
        ++cursor;
    }
    return triangles;
}

}  // namespace yard
