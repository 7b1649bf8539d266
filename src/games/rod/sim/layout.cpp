// Where everything in the yard is. A lane along X stays clear, so that the rod can drive straight off.
#include "games/rod/sim/layout.h"

#include <array>

#include "engine/geometry/footprint.h"

namespace yard::rod {
namespace {

using enum FixtureKind;

constexpr auto scenery = std::to_array<Fixture>({
    // Behind the rod in the opening view.
    {Heap, {1, 11.6f}, 100},
    {Heap, {-10.3f, 8.72f}, 30},
    {Shed, {-5.5f, 13.5f}, 160},
    {Tyres, {5.2f, 9.2f}},
    {Barrels, {-6.4f, 9.7f}},
    {Tyres, {-13.5f, 5.4f}, 50},
    {Windmill, {-23, 28}, 155},
    {Crane, {-25, 6.5f}, 75},
    // The rest of the infield.
    {Heap, {-9, -9.5f}, 250},
    {CarStack, {-13.6f, -10}, 10},
    {Barrels, {-12.9f, -6.4f}, 40},
    {Wreck, {11.2f, 5.4f}, 60},
    {Container, {17, -10}, 70},
    {Tyres, {21.6f, -8.6f}},
    {CarStack, {-23, -9}, 130},
    {Cactus, {-21.5f, -4}},
    // Inside the bends, where a driver would like to cut across.
    {Heap, {26.6f, -8.4f}, 40},
    {Wreck, {27.5f, 5.5f}, 120},
    {CarStack, {8.5f, 20.5f}, 140},
    {Rock, {-9.5f, 23}},
    {Rock, {22, 19}, 70},
    {Cactus, {23.8f, 20.2f}, 40},
    {Tyres, {-22.9f, 22.2f}},
    {Cactus, {-2.5f, 22.5f}, 30},
    // Between the track and the fence.
    {Container, {-8, -30}, 95},
    {Barrels, {-3.5f, -29.5f}},
    {CarStack, {9, -29}, 80},
    {Tyres, {12.6f, -28.6f}, 20},
    {Heap, {24, -31}},
    {Crane, {36.5f, -25.6f}, 280},
    {Cactus, {43, -15}, 80},
    {Rock, {46, -7}},
    {Container, {44, 9}, 160},
    {Heap, {36, 23}, 200},
    {Cactus, {19, 33}, 10},
    {Wreck, {9, 38}, 100},
    {Heap, {-5, 41}, 300},
    {Cactus, {-19, 37}, 150},
    {Rock, {-27, 35}, 200},
    {Heap, {-39, 22}, 90},
    {CarStack, {-43, 7}, 20},
    {Cactus, {-44, -4}, 90},
    {Wreck, {-41, -14}, 160},
    {Windmill, {-36, -26}, 60},
    {Heap, {-22, -31}, 170},
    {Cactus, {2, -41}},
    {Rock, {14, -44}, 120},
});

constexpr int points_per_bend = 6;
constexpr auto bends = std::to_array<Vec2>({{0, -21},
                                            {16, -21},
                                            {32, -18},
                                            {38, -2},
                                            {32, 14},
                                            {17, 11},
                                            {15, 25},
                                            {2, 31},
                                            {-15, 30},
                                            {-17, 15},
                                            {-30, 15},
                                            {-36, 0},
                                            {-31, -18},
                                            {-16, -21}});
constexpr std::array gated_bends{0, 2, 4, 5, 7, 8, 9, 10, 12};

Vec2 escape_from(const Fixture& fixture, Vec2 centre, float radius) {
    const Extent extent = extent_of(fixture.kind);
    const float clearance = extent.radius + radius;
    if (glm::distance(centre, fixture.place) >= glm::length(extent.half_size) + clearance) return {};

    const Vec2 local = turned(centre - fixture.place, -fixture.heading_degrees);
    const Vec2 beyond = glm::abs(local) - extent.half_size;
    const float gap = glm::length(glm::max(beyond, 0.0f));
    if (gap >= clearance) return {};
    // From inside the rectangle, the way out is through its nearest side.
    const Vec2 through_side = beyond.x > beyond.y ? Vec2(clearance - beyond.x, 0) : Vec2(0, clearance - beyond.y);
    const Vec2 move = gap > 0 ? glm::max(beyond, 0.0f) * (clearance / gap - 1) : through_side;
    return turned(move * Vec2(local.x < 0 ? -1 : 1, local.y < 0 ? -1 : 1), fixture.heading_degrees);
}

}  // namespace

Extent extent_of(FixtureKind kind) {
    switch (kind) {
        case Heap: return {.radius = 3};
        case Shed: return {{2.9f, 1.9f}, 0.15f};
        case Tyres: return {.radius = 0.95f};
        case Wreck:
        case CarStack: return {{0.6f, 1.8f}, 0.35f};
        case Barrels: return {.radius = 0.8f};
        case Container: return {{1.1f, 2.9f}, 0.1f};
        case Windmill: return {{0.9f, 0.9f}, 0.1f};
        case Crane: return {{1.2f, 1.7f}, 0.2f};
        case Cactus: return {.radius = 0.35f};
        case Rock: return {.radius = 1.2f};
        case GatePost: return {.radius = 0.45f};
    }
    return {};
}

const Outline& track() {
    static const Outline line = rounded({bends.begin(), bends.end()}, driving_radius_m, points_per_bend);
    return line;
}

std::span<const Gate> gates() {
    static const auto all = [] {
        std::vector<Gate> made;
        for (const int bend : gated_bends) {
            const int apex = bend * points_per_bend + points_per_bend / 2;
            made.push_back({track()[apex], glm::normalize(track()[apex + 1] - track()[apex - 1])});
        }
        return made;
    }();
    return all;
}

std::span<const Fixture> fixtures() {
    static const auto all = [] {
        std::vector<Fixture> made(scenery.begin(), scenery.end());
        for (const Gate& gate : gates()) {
            for (const float side : {-0.5f, 0.5f})
                made.push_back({GatePost, gate.place + gate.rightward() * gate_width_m * side});
        }
        return made;
    }();
    return all;
}

float distance_to_track(Vec2 point) {
    float nearest = ground_radius_m;
    Vec2 from = track().back();
    for (const Vec2 to : track()) {
        const float along = std::clamp(glm::dot(point - from, to - from) / glm::dot(to - from, to - from), 0.0f, 1.0f);
        nearest = std::min(nearest, glm::distance(point, glm::mix(from, to, along)));
        from = to;
    }
    return nearest;
}

Vec2 escape_from_fixtures(Vec2 centre, float radius) {
    Vec2 move{0};
    for (const Fixture& fixture : fixtures()) move += escape_from(fixture, centre + move, radius);
    return move;
}

}  // namespace yard::rod
