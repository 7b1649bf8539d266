#include "kits/town/models/moods/ground_cover.h"

#include <bit>
#include <optional>

#include "engine/core/angles.h"
#include "engine/geometry/primitives.h"
#include "kits/palette/palette.h"
#include "kits/palette/shades.h"
#include "kits/town/models/model_cache.h"

namespace yard::models {
namespace {

constexpr float tile_m = 8;
constexpr float cell_m = 2;
/// Of a clump that fills a cell, and of one that fills a quarter of a cell beside something.
constexpr float clump_radius_m = 1.5f;
constexpr float verge_radius_m = 0.75f;
constexpr float lean_m = 0.2f;

/// The next of a spiral of points that fill a disc evenly, a little out of line.
Vec3 sown(int index, int count, float radius_m, Random& random) {
    const float out = std::sqrt((index + random.between(0, 1)) / count) * (radius_m - lean_m);
    return facing(index * 2.4f + random.between(-0.4f, 0.4f)) * z_axis * out;
}

/// Shaded as the ground that it grows from, and paler toward its tips.
MeshHandle cover_mesh(const Shape& shape, float mottle, float root_brightness) {
    Mesh mesh;
    mesh.add(shape, {.roughness = 1, .mottle = mottle, .tinted = true, .shading = Shading::Foliage, .sway = 0.4f});
    for (Vertex& vertex : mesh.vertices) {
        vertex.normal = {0, INT16_MAX, 0};
        const auto root = static_cast<std::uint8_t>(255 * root_brightness);
        if (vertex.position.y == 0) vertex.colour = {static_cast<std::uint8_t>(root - 14), root, root, 0};
    }
    return std::make_shared<Mesh>(std::move(mesh));
}

/// Fans of three blades that face +Z.
MeshHandle grass_clump(int fans, float radius_m, float width_m, Viewpoint viewpoint) {
    Random random(fans);
    Shape shape;
    for (int fan = 0; fan < fans; ++fan) {
        const Vec3 foot = sown(fan, fans, radius_m, random);
        const Vec3 across = facing(random.between(-0.5f, 0.5f)) * x_axis;
        for (const float side : {-1.0f, 0.0f, 1.0f}) {
            const Vec3 root = foot + across * (side * width_m / 2) + z_axis * random.between(-0.08f, 0.08f);
            const Vec3 rise(random.between(-0.05f, 0.05f), random.between(0.26f, 0.5f), random.between(-0.14f, 0));
            const auto first = static_cast<std::uint32_t>(shape.points.size());
            for (const Vec3 reach : {across * (width_m / -2), across * (width_m / 2), rise + across * (0.08f * side)})
                shape.points.push_back(root + reach);
            shape.add_face(std::array{first, first + 1, first + 2});
            if (viewpoint == Viewpoint::Orbiting) shape.add_face(std::array{first, first + 2, first + 1});
        }
    }
    return cover_mesh(shape, palette::grass.mottle, 0.6f);
}

/// Flower heads or leaves. They need no stalks, since they lie among the tips of the grass.
MeshHandle scatter(int count, const Outline& outline, float height_m) {
    Random random(count);
    Shape all;
    for (int index = 0; index < count; ++index) {
        const Vec3 at = sown(index, count, clump_radius_m, random) * random.between(0.4f, 1);
        const float size = random.between(0.7f, 1.2f);
        all.add(primitives::flat(outline)
                    .scale(size, 1, size)
                    .turn_x(20)
                    .turn_y(index * 97)
                    .at(at.x, height_m * random.between(0.7f, 1.2f), at.z));
    }
    return cover_mesh(all, 0, 1);
}

/// From 0 to 1, in drifts about ten metres across.
float drift_at(Vec2 at) {
    return 0.5f + 0.25f * (portable::sin(0.37f * at.x + 2 * portable::sin(0.23f * at.y)) +
                           portable::sin(0.41f * at.y + 2 * portable::sin(0.19f * at.x)));
}

}  // namespace

GroundCover::GroundCover(Lawns lawns, const MoodStyle& style, Viewpoint viewpoint)
    : lawns_(std::move(lawns)),
      style_(&style),
      viewpoint_(viewpoint),
      tufts_(grass_clump(7, clump_radius_m, 0.22f, viewpoint)),
      meadow_(grass_clump(36, clump_radius_m, 0.16f, viewpoint)),
      verge_(grass_clump(9, verge_radius_m, 0.15f, viewpoint)),
      flowers_(scatter(9, circle(0.095f, 5), 0.46f)),
      fallen_leaves_(scatter(12, {{0, -0.15f}, {0.08f, 0}, {0, 0.13f}, {-0.08f, 0}}, 0.24f)) {}

void GroundCover::follow(Scene& scene, Vec2 centre, float reach_m) {
    constexpr float period_m = tile_m * tiles_across;
    const bool is_too_far = reach_m > max_reach_m;
    for (int index = 0; Tile & tile : tiles_) {
        const Vec2 home = Vec2(glm::ivec2(index % tiles_across, index / tiles_across)) * tile_m;
        ++index;
        const Vec2 nearest = home + period_m * glm::round((centre - home) / period_m);
        if (is_too_far || nearest != tile.centre) {
            for (const NodeId node : tile.nodes) scene.remove(node);
            tile = {nearest};
        }
        if (!is_too_far && !tile.is_planted && glm::distance(nearest, centre) < reach_m + 0.75f * tile_m)
            plant(scene, tile);
    }
}

void GroundCover::plant(Scene& scene, Tile& tile) const {
    const Lawns lawns = lawns_.within(tile.centre, tile_m);
    Random random(std::bit_cast<std::uint64_t>(std::array{tile.centre.x, tile.centre.y}));
    std::vector<Node> nodes;
    for (int cell = 0; cell < 16; ++cell)
        plant_cell(nodes, lawns, tile.centre + (Vec2(glm::ivec2(cell % 4, cell / 4)) - 1.5f) * cell_m, random);
    tile.nodes = scene.add_all(nodes);
    tile.is_planted = true;
}

void GroundCover::plant_cell(std::vector<Node>& nodes, const Lawns& lawns, Vec2 centre, Random& random) const {
    const MoodStyle& style = *style_;
    const float lushness = drift_at(centre);
    const auto happens = [&](float chance) { return random.between(0, 1) < chance; };
    // Low quality keeps this share of the clumps.
    const auto thinned_to = [&](float share) { return happens(share) ? Quality::Low : Quality::Medium; };
    // A clump shrinks to fit, so grass is short along a path.
    const auto add = [&](const MeshHandle& mesh, Vec2 at, float radius_m, Quality least_quality,
                         std::optional<Colour> colour = {}) {
        const Lawns::Spot spot = lawns.at(at);
        const float scale = std::min(spot.clearance_m / (radius_m + 0.1f), 1.0f);
        if (scale < 0.45f) return;
        const float spread = viewpoint_ == Viewpoint::Fixed && !colour ? 0.5f : pi;
        const Quat turn = facing(heading_along(viewing_offset) + random.between(-spread, spread));
        const Material tips = palette::shaded({style.lawn_colour(spot.colour)}, 1.18f + 0.24f * lushness);
        nodes.push_back({.mesh = mesh,
                         .pose = {at_height(at, spot.top), turn},
                         .scale = scale,
                         .stretch = y_axis * (0.3f * lushness * lushness * scale),
                         .tint = colour.value_or(tips.colour),
                         .casts_shadow = false,
                         .weathering = 1 - style.look.weather.snow,
                         .is_loose = true,
                         .least_quality = least_quality});
    };

    const Vec2 middle = centre + Vec2{random.between(-0.3f, 0.3f), random.between(-0.3f, 0.3f)};
    if (happens(style.tuft_share)) add(tufts_, middle, clump_radius_m, thinned_to(0.45f + 0.6f * lushness));
    // Flowers have drifts of their own, each of one colour.
    if (happens(style.flower_share * (4 * drift_at(centre * -1.3f) - 1))) {
        const auto kind = static_cast<std::size_t>(5 * drift_at(centre * 0.6f)) % style.flowers.size();
        add(flowers_, middle, clump_radius_m, thinned_to(0.4f), style.flowers[kind]);
    }
    if (happens(style.fallen_leaf_share))
        add(fallen_leaves_, middle, clump_radius_m, thinned_to(0.4f), style.leaves[random.below(style.leaves.size())]);

    if (lushness <= 1 - style.meadow_share) return;
    if (lawns.at(middle).clearance_m > 0.85f * clump_radius_m)
        return add(meadow_, middle, clump_radius_m, Quality::Medium);
    for (const Vec2 corner : rectangle(cell_m / 2, cell_m / 2))
        add(verge_, centre + corner, verge_radius_m, Quality::Medium);
}

}  // namespace yard::models
