#include "games/rc/venues/garden/features.h"

#include "engine/core/angles.h"

namespace yard::rc::garden {
namespace {

struct Collider {
    enum class Form : std::uint8_t {
        Box,
        Pair,    ///< A box, and its mirror image across X.
        Column,  ///< Upright and round.
        Ball
    };

    Feature feature;
    Form form;
    Vec3 size;
    Vec3 centre;
    float pitch_degrees = 0;  ///< Tips its +Z down.
};

using enum Feature;
using enum Collider::Form;

// The bench and the table are drawn from theirs.
constexpr auto colliders = std::to_array<Collider>({
    {Gnome, Column, {3.8f, 5, 0}, {0, 2.5f, 0.1f}},
    {Gnome, Ball, Vec3(3), {0, 6, 0}},
    {Gnome, Column, {1.4f, 3, 0}, {0, 8.5f, -0.2f}},
    {Gnome, Box, {1, 2.8f, 1}, {2.8f, 4.7f, 2.5f}},
    {Toadstool, Column, {2.2f, 5, 0}, {0, 2.5f, 0}},
    {Toadstool, Column, {7.8f, 1, 0}, {0, 5.2f, 0}},
    {Toadstool, Column, {5, 1.2f, 0}, {0, 6.3f, 0}},
    {Sunflower, Box, {0.4f, 12, 0.4f}, {0, 6, 0}},
    {Pumpkin, Ball, Vec3(4.4f), {0, 1.3f, 0}},
    {Pot, Column, {3.1f, 2.8f, 0}, {0, 1.4f, 0}},
    {Pot, Column, {4.2f, 0.8f, 0}, {0, 3.2f, 0}},
    {Can, Column, {4.4f, 4.8f, 0}, {0, 2.4f, 0}},
    {Can, Box, {0.7f, 0.7f, 7.4f}, {0, 3.6f, 4.6f}, -42},
    {Wheelbarrow, Box, {0.9f, 3.4f, 3}, {0, 1.7f, 5.6f}},
    {Wheelbarrow, Pair, {0.4f, 3.6f, 1.2f}, {2.1f, 1.8f, -3.6f}},
    {Wheelbarrow, Box, {5.6f, 2.6f, 8.6f}, {0, 5.1f, 0.4f}},
    {Bench, Box, {15, 0.4f, 4.8f}, {0, 4.2f, 0}},
    {Bench, Box, {15, 3.6f, 0.35f}, {0, 7, -2.2f}, -8},
    {Bench, Pair, {0.7f, 6, 0.7f}, {6.6f, 3, 2}},
    {Bench, Pair, {0.7f, 8.4f, 0.7f}, {6.6f, 4.2f, -2.5f}, -3},
    {Bench, Pair, {1, 0.35f, 5.2f}, {6.6f, 6.15f, 0.1f}},
    {Bench, Pair, {0.5f, 0.7f, 4.2f}, {6.6f, 3.65f, -0.2f}},
    {Log, Pair, {0.7f, 3, 10}, {3.35f, 1.5f, 0}},
    {Log, Pair, {1.3f, 1.2f, 10}, {2.6f, 3.55f, 0}},
    {Log, Box, {4, 0.8f, 10}, {0, 4.55f, 0}},
    {Hoop, Pair, {0.3f, 4.2f, 0.3f}, {3, 2.1f, 0}},
    {Hoop, Box, {5, 0.3f, 0.3f}, {0, 4.6f, 0}},
    {Table, Box, {16, 0.4f, 10}, {0, 6.8f, 0}},
    {Table, Pair, {0.8f, 6.6f, 0.8f}, {6.6f, 3.3f, 4}},
    {Table, Pair, {0.8f, 6.6f, 0.8f}, {6.6f, 3.3f, -4}},
    {Table, Pair, {0.4f, 0.9f, 7.2f}, {6.6f, 6.15f, 0}},
    {Table, Box, {12.4f, 0.9f, 0.4f}, {0, 6.15f, 4}},
    {Table, Box, {12.4f, 0.9f, 0.4f}, {0, 6.15f, -4}},
    {Castle, Column, {3.8f, 6.6f, 0}, {4.7f, 3.3f, 0}},
    {Castle, Column, {3.8f, 6.6f, 0}, {-4.7f, 3.3f, 0}},
    {Castle, Box, {7, 1.8f, 2}, {0, 4.3f, 0}},
    {Bucket, Column, {2.4f, 2.6f, 0}, {0, 1.3f, 0}},
    {Frog, Column, {4.6f, 1, 0}, {0, 0.5f, 0}},
    {Frog, Ball, Vec3(3.2f), {0, 2.2f, 0}},
    {Rock, Ball, Vec3(3), {0, 0.1f, 0}},
    {Lantern, Box, {1.1f, 2.4f, 1.1f}, {0, 1.2f, 0}},
    {Beans, Pair, {0.3f, 12, 0.3f}, {1.1f, 6, 1.1f}, -10},
    {Beans, Pair, {0.3f, 12, 0.3f}, {1.1f, 6, -1.1f}, 10},
    {Cabbage, Ball, Vec3(2.4f), {0, 0.8f, 0}},
    {Carrot, Box, {0.7f, 0.6f, 0.7f}, {0, 0.3f, 0}},
    {Tomato, Column, {2.2f, 2.5f, 0}, {0, 1.25f, 0}},
});

/// Boxes that cross at its middle, and together make a prism of twice as many sides.
void add_column(std::vector<Solid>& solids, const Solid& column, int boxes) {
    const auto [sine, cosine] = portable::sin_cos_degrees(90.0 / boxes);
    for (int box = 0; box < boxes; ++box) {
        Solid& solid = solids.emplace_back(column);
        solid.size.z = column.size.x * static_cast<float>(sine / cosine);
        solid.pose.rotation = facing(pi * static_cast<float>(box) / static_cast<float>(boxes));
    }
}

}  // namespace

std::vector<Solid> solids_of(Feature feature) {
    std::vector<Solid> solids;
    if (feature == Puddle) add_water(solids, {0, 0}, puddle_radius_m);
    for (const auto& [owner, form, size, centre, pitch_degrees] : colliders) {
        if (owner != feature) continue;
        Solid solid{size,
                    {centre, rotation_about(x_axis, radians(pitch_degrees))},
                    form == Ball ? physics::ShapeType::Ball : physics::ShapeType::Box,
                    feature == Bench || feature == Table ? Surface::Wood : Surface::Plain};
        if (form == Column) {
            add_column(solids, solid, 4);
            continue;
        }
        solids.push_back(solid);
        solid.pose.position.x *= -1;
        if (form == Pair) solids.push_back(solid);
    }
    return solids;
}

void add_water(std::vector<Solid>& solids, Vec2 centre, float radius_m) {
    // Higher than other patches, so that a puddle can lie on one.
    constexpr float top_m = 1.5f * patch_top_m;
    add_column(solids,
               {.size = {2 * radius_m, 1, 0}, .pose = {at_height(centre, top_m - 0.5f)}, .surface = Surface::Wet}, 6);
}

}  // namespace yard::rc::garden
