#include "engine/frame/light_grid.h"

#include <algorithm>
#include <utility>

#include "engine/core/heap_sort.h"
#include "engine/core/portable.h"

namespace yard {
namespace {

/// Holds all that a light reaches: a ball of this radius, swept from one point to the other.
struct Reach {
    Vec3 from;
    Vec3 to;
    float radius_m;

    explicit Reach(const Light& light) : from(light.position), to(from), radius_m(light.range_m) {
        if (light.cone_degrees >= 75) return;
        // A ball at the middle of the cone's base holds the cap beyond it.
        const float angle = radians(light.cone_degrees);
        const Vec3 axis = glm::normalize(light.direction);
        radius_m *= portable::sin(angle);
        to += axis * (light.range_m * portable::cos(angle));
    }

    [[nodiscard]] Bounds bounds() const { return {glm::min(from, to) - radius_m, glm::max(from, to) + radius_m}; }

    [[nodiscard]] float distance_from_above(Vec2 point) const {
        const Vec2 run = on_ground(to - from);
        const Vec2 apart = point - on_ground(from);
        return glm::length(apart - run * std::clamp(glm::dot(apart, run) / (glm::dot(run, run) + 1e-9f), 0.0f, 1.0f)) -
               radius_m;
    }
};

}  // namespace

void LightGrid::build(const Scene& scene, const SceneIndex& index, std::span<const Eye> eyes) {
    frustums_.clear();
    for (const Eye& eye : eyes) frustums_.emplace_back(eye);
    candidates_.clear();
    const std::uint8_t lamps = scene.look.lighting.lamps;
    for (const Light& light : scene.frame_lights) offer(light, eyes);
    for (const Node& node : scene.frame_nodes) offer_all_of(node, lamps, eyes);
    for (const std::uint32_t slot : index.lit()) offer_all_of(scene.retained()[slot], lamps, eyes);
    heap_sort(candidates_, [](const Candidate& a, const Candidate& b) { return a.importance > b.importance; });

    lights.clear();
    Bounds lit;
    for (const Candidate& candidate : std::span(candidates_).first(std::min(candidates_.size(), max_lights))) {
        lights.push_back(candidate.light);
        lit.include(Reach(candidate.light).bounds());
    }
    if (lights.empty()) return;
    origin = on_ground(lit.min);
    cells_per_metre = Vec2(cells_across) / on_ground(lit.size());
    std::ranges::fill(cells, Cell{});
    for (std::uint8_t number = 0; const Light& light : lights) mark(++number, light);
}

void LightGrid::offer_all_of(const Node& node, std::uint8_t lamps, std::span<const Eye> eyes) {
    if (!node.mesh || node.opacity <= 0) return;
    for (const Light& own : node.mesh->lights) {
        if ((std::to_underlying(own.lamp) & ~(lamps | node.lamps)) != 0) continue;
        Light light = own.placed(node.pose, node.scale);
        light.strength *= node.brightness;
        offer(light, eyes);
    }
}

void LightGrid::offer(const Light& light, std::span<const Eye> eyes) {
    if (light.strength <= 0 || light.range_m <= 0) return;
    const Bounds box = Reach(light).bounds();
    float importance = 0;
    for (std::size_t which = 0; which < eyes.size(); ++which) {
        if (!frustums_[which].touches(box)) continue;
        const Vec3 target = eyes[which].position + eyes[which].forward * eyes[which].target_m;
        importance = std::max(importance,
                              light.strength * light.range_m / (light.range_m + glm::distance(light.position, target)));
    }
    if (importance > 0) candidates_.push_back({light, importance});
}

void LightGrid::mark(std::uint8_t number, const Light& light) {
    const Reach reach(light);
    const auto cell_of = [&](Vec3 point) {
        return glm::clamp(glm::ivec2((on_ground(point) - origin) * cells_per_metre), 0, cells_across - 1);
    };
    const glm::ivec2 first = cell_of(reach.bounds().min);
    const glm::ivec2 last = cell_of(reach.bounds().max);
    const float cell_radius_m = glm::length(0.5f / cells_per_metre);
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            if (reach.distance_from_above(origin + (Vec2(x, z) + 0.5f) / cells_per_metre) > cell_radius_m) continue;
            Cell& cell = cells[z * cells_across + x];
            if (auto* const vacant = std::find(cell.data(), &cell.back(), 0); *vacant == 0) *vacant = number;
        }
    }
}

}  // namespace yard
