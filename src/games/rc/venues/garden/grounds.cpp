#include "games/rc/venues/garden/grounds.h"

#include "engine/core/angles.h"

namespace yard::rc::garden {
namespace {

using enum Feature;

constexpr auto singles = std::to_array<Placement>({
    // The deck and the patio.
    {Bench, {-25, 2, -39}},
    {Pot, {-48.5f, 2, -38.5f}, 0, 1.2f},
    {Pot, {-44, 2, -39.8f}, 70, 0.8f},
    {Lantern, {-15, 2, -27}},
    {Lantern, {-35, 2, -40.5f}},
    {Table, {14, 0, -31}},
    {Pot, {-10, 0, -39.5f}, 30},
    {Pot, {-6, 0, -40}, 0, 0.7f},
    {Pot, {28, 0, -39.3f}, 10, 1.2f},
    {Pot, {32.5f, 0, -40}, 50, 0.8f},
    {Can, {35, 0, -37.5f}, -50, 0.8f},
    {Lantern, {3, 0, -40.5f}},
    {Lantern, {23, 0, -40.5f}},
    {Pot, {49.5f, 0, -27}, 20},
    {Pot, {50, 0, -17}, 0, 0.75f},
    {Lantern, {50.5f, 0, -22}},
    // The vegetable patch and the sandpit.
    {Beans, {35, 0, 15.5f}},
    {Pumpkin, {46, 0, 35}, 40, 1.1f},
    {Lantern, {47.8f, 0, 13}},
    {Lantern, {9, 0, 36.8f}},
    {Castle, {-1, 0, 30}, 90},
    {Bucket, {5.8f, 0, 24}, 200},
    // The pond, and the border beside it.
    {Frog, {-35, 0, 24}, 125},
    {Rock, {-39.5f, 0, 26}, 0, 0.7f},
    {Rock, {-33, 0, 29.6f}, 100, 0.6f},
    {Rock, {-20.5f, 0, 17}, 200, 0.8f},
    {Rock, {-18.4f, 0, 17.9f}, 40, 0.5f},
    {Rock, {-46.5f, 0, 36.5f}, 140, 1.3f},
    {Toadstool, {-13, 0, 37}, 0, 0.3f},
    {Toadstool, {-47.3f, 0, -9}, 90, 0.35f},
    {Lantern, {-47.2f, 0, 12}},
    {Lantern, {-47.2f, 0, -20}},
    {Lantern, {-28, 0, 37.2f}},
});

struct Row {
    Feature feature;
    Vec2 first;
    Vec2 step;
    int count;
};

constexpr auto rows = std::to_array<Row>({{Cabbage, {13, 36}, {4.2f, 0}, 7},
                                          {Carrot, {12, 21.2f}, {2, 0}, 11},
                                          {Carrot, {47.9f, 21.5f}, {0, 2}, 5},
                                          {Tomato, {37.6f, -10.5f}, {0, 5.7f}, 4},
                                          {Tomato, {48.4f, -10.5f}, {0, 5.7f}, 4}});

Solid ramp_from(Vec2 edge, float heading_degrees) {
    constexpr float run_m = 10;
    constexpr float thickness_m = 0.3f;
    const float length_m = glm::length(Vec2(run_m, deck.max.y));
    const Pose top{at_height(edge, deck.max.y),
                   facing(radians(heading_degrees)) * rotation_about(x_axis, portable::atan2(deck.max.y, run_m))};
    return {.size = {5.2f, thickness_m, length_m},
            .pose = top * Pose{{0, -thickness_m / 2, length_m / 2}},
            .surface = Surface::Wood};
}

}  // namespace

std::array<Solid, 2> deck_ramps() { return {ramp_from({deck.max.x, -33}, 90), ramp_from({-32, deck.max.z}, 0)}; }

std::vector<Solid> greenhouse_walls() {
    constexpr float thickness_m = 0.5f;
    constexpr float doorway_m = 8;
    const Vec3 size = greenhouse.size();
    const Vec3 centre = greenhouse.centre();
    const float jamb_m = (size.x - doorway_m) / 2;
    std::vector<Solid> walls;
    for (const float side : {-0.5f, 0.5f}) {
        walls.push_back({{thickness_m, size.y, size.z}, {centre + x_axis * (side * size.x)}});
        for (const float end : {-0.5f, 0.5f})
            walls.push_back(
                {{jamb_m, size.y, thickness_m}, {centre + Vec3(side * (size.x - jamb_m), 0, end * size.z)}});
    }
    return walls;
}

Pose Placement::pose() const { return {position, facing(radians(heading_degrees))}; }

std::vector<Placement> placements() {
    std::vector<Placement> all(singles.begin(), singles.end());
    for (const auto& [feature, first, step, count] : rows) {
        for (int place = 0; place < count; ++place) {
            const auto along = static_cast<float>(place);
            all.push_back({feature, at_height(first + step * along, 0), 77 * along, place % 3 == 1 ? 0.85f : 1});
        }
    }
    return all;
}

}  // namespace yard::rc::garden
