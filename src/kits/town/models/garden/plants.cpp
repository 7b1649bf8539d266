#include "kits/town/models/garden/plants.h"

#include <array>

#include "engine/core/random.h"
#include "kits/palette/palette.h"
#include "kits/palette/shades.h"

namespace yard::models::garden {
namespace {

constexpr float fruit_m = 0.09f;
constexpr Material bark = palette::matt(0x8a5c40);
constexpr float tree_sway = 0.035f;
constexpr Material foliage{.roughness = 0.9f, .tinted = true, .shading = Shading::Foliage, .sway = tree_sway};
constexpr Material apple{.colour = palette::red, .roughness = 0.55f, .sway = tree_sway};
constexpr std::array bloom_colours{Colour{0xf27fa5}, palette::yellow, palette::white, palette::red};

/// A dented ball of triangles that exactly fills the cube from -1 to 1.
Shape clump(std::uint32_t sides, std::uint32_t rings, int seed) {
    Shape shape;
    const Outline profile = arc({0, 0}, 1, -90, 90, rings + 1);
    const Outline around = circle(1, 2 * sides);
    for (std::uint32_t index = 0; index < sides * rings; ++index) {
        const std::uint32_t ring = index / sides;
        const std::uint32_t next = ring * sides + (index + 1) % sides;
        // Each ring is turned half a step from the one below.
        shape.points.push_back(
            at_height(around[(2 * index + ring) % (2 * sides)] * profile[ring + 1].x, profile[ring + 1].y));
        shape.add_face(std::array{next, index, ring + 1 == rings ? sides * rings + 1 : index + sides});
        shape.add_face(std::array{index, next, ring == 0 ? sides * rings : next - sides});
    }
    shape.points.push_back(-y_axis);
    shape.points.push_back(y_axis);

    const Bounds box = shape.roughen(0.09f, seed).turn_y(seed * 37).bounds();
    for (Vec3& point : shape.points) point = (point - box.centre()) * 2.0f / box.size();
    return shape.faceted();
}

/// A clump of a crown, in shares of the tree's half width, half length and height.
struct Bough {
    float x, y, z;
    float radius, half_height;
    Colour shade;
};

// Crowns are paler and warmer toward the top, as if the sun had reached only so far into them.
constexpr std::array poplar_crown{
    Bough{0.3f, 0.34f, -0.3f, 0.7f, 0.115f, 0xa4b4bc},  Bough{-0.28f, 0.39f, 0.28f, 0.72f, 0.125f, 0xacbcc0},
    Bough{0.24f, 0.53f, 0.2f, 0.74f, 0.14f, 0xbcc8c8},  Bough{-0.2f, 0.59f, -0.24f, 0.72f, 0.145f, 0xc4d0cc},
    Bough{0.06f, 0.73f, 0.06f, 0.68f, 0.14f, 0xccd4cc}, Bough{-0.04f, 0.88f, -0.04f, 0.44f, 0.12f, 0xe0e0d4}};
constexpr std::array fruit_crown{
    Bough{0.34f, 0.5f, -0.34f, 0.66f, 0.125f, 0xacbcc0}, Bough{-0.34f, 0.55f, 0.34f, 0.66f, 0.13f, 0xb4c4c4},
    Bough{0, 0.72f, 0, 0.98f, 0.2f, 0xc4d0c8}, Bough{0.12f, 0.89f, -0.1f, 0.56f, 0.11f, 0xe0e0d4}};

/// A leaf that lifts away from each point of a clump, which breaks its outline and catches the light.
Shape sprigs(const Shape& clump, Vec3 reach, int seed) {
    const Vec3 middle = clump.bounds().centre();
    Random random(seed);
    Shape shape;
    for (const Vec3 point : clump.points) {
        const Vec3 out = glm::normalize(point - middle);
        if (out.y < -0.3f) continue;
        const Vec3 side =
            glm::normalize(glm::cross(out, Vec3{random.between(-0.6f, 0.6f), 1, random.between(-0.6f, 0.6f)}));
        const Vec3 along = glm::cross(out, side);
        const auto first = static_cast<std::uint32_t>(shape.points.size());
        for (const Vec3 corner : {side * -0.13f, side * 0.13f, along * 0.26f + out * 0.1f})
            shape.points.push_back(glm::clamp(point + corner + out * 0.03f, -reach, reach));
        shape.add_face(std::array{first, first + 1, first + 2});
    }
    return shape;
}

void tree(Modeller& model, Vec3 size, std::span<const Bough> crown, int fruit_a_bough) {
    model.lathe(bark, {{0.2f, 0}, {0.11f, 0.22f}, {0.07f, size.y * 0.6f}}, 5);
    const Vec3 reach = size * Vec3(0.5f, 1, 0.5f);
    int seed = 0;
    for (const Bough& bough : crown) {
        Shape leaves = clump(6, 3, ++seed)
                           .scale(bough.radius, bough.half_height, bough.radius)
                           .at(bough.x, bough.y, bough.z)
                           .scale(reach.x, reach.y, reach.z);
        leaves.crease_degrees = 100;
        model.add(foliage.coloured(bough.shade), leaves);
        model.add(palette::shaded(foliage.coloured(bough.shade), 1.2f), sprigs(leaves, reach, seed));
        for (int fruit = 0; fruit < fruit_a_bough; ++fruit) {
            const Vec3 twig = glm::clamp(leaves.points[6 + (fruit * 5 + seed) % 12], fruit_m - reach, reach - fruit_m);
            model.ball(apple, fruit_m, 4).at(twig.x, twig.y, twig.z).crease_degrees = 100;
        }
    }
}

}  // namespace

void shrub(Modeller& model, float x, float y, float z, float radius, int seed, float length) {
    model.add(palette::weathered(palette::leaves, 0.16f, seed), clump(5, radius < 0.3f ? 2 : 3, seed))
        .at(0, 0.6f, 0)
        .scale(radius * length, radius, radius)
        .at(x, y, z);
}

void flowers(Modeller& model, float x, float y, float z, float radius, int seed, float length) {
    shrub(model, x, y, z, radius, seed, length);
    const Material petals = palette::matt(bloom_colours[seed % bloom_colours.size()]);
    Shape& blooms = model.patch(petals, circle(0.4f, 5));
    blooms.at(0, 1.02f, 0).turn_x(38).repeat_around_y(3).turn_z(14).turn_y(seed * 50).at(0, 0.6f, 0);
    blooms.scale(radius * length, radius, radius).at(x, y, z);
}

void fruit_tree(Modeller& model, Vec3 size) { tree(model, size, fruit_crown, 2); }
void poplar(Modeller& model, Vec3 size) { tree(model, size, poplar_crown, 0); }

}  // namespace yard::models::garden
