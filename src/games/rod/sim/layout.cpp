// Where everything in the yard is. A lane along X stays clear, so that the rod can drive straight off.
#include <array>

#include "games/rod/sim/grounds.h"

namespace yard::rod {
namespace {

using enum Thing;

constexpr auto scenery = std::to_array<Fixture>({
    {Heap, {1, 11.6f}},
    {Heap, {-11, 9}, 130},
    {Heap, {-9, -9.5f}, 250},
    {Shed, {-5.5f, 15}, 165},
    {Tyres, {6, 8.5f}},
    {Wreck, {12, 8}, 40},
    {Barrels, {-14, -6}},
    {Container, {14, -10}, 70},
    {Windmill, {-4, 21}},
    {Cactus, {22, 5}},
    {Rock, {-22, -8}},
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

}  // namespace

Extent extent_of(Thing thing) {
    switch (thing) {
        case Heap: return {.radius = 3};
        case Shed: return {{2.9f, 1.9f}, 0.15f};
        case Tyres: return {.radius = 0.95f};
        case Wreck: return {{0.6f, 1.8f}, 0.35f};
        case Barrels: return {.radius = 0.8f};
        case Container: return {{1.1f, 2.9f}, 0.1f};
        case Windmill: return {{0.9f, 0.9f}, 0.1f};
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

}  // namespace yard::rod
