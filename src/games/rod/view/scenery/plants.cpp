#include "games/rod/view/scenery/plants.h"

#include <glm/gtc/type_precision.hpp>

#include "games/rod/sim/layout.h"
#include "games/rod/view/scenery/junk.h"
#include "kits/hotrod/parts/parts.h"

namespace yard::rod {
namespace {

struct Plant {
    Colour root;
    Colour tip;
    int tufts;
    int blades;  ///< In each tuft.
    float length_m;
    float width_m;
    float max_lean_degrees;
    float sway;
};

constexpr Plant straw{0x9c7434, 0xf0d468, 4, 9, 0.5f, 0.075f, 38, 0.6f};
constexpr Plant sage{0x4c6c44, 0xa0c474, 3, 13, 0.44f, 0.12f, 66, 0.35f};
constexpr Plant agave{0x3c7468, 0x98d0b0, 1, 17, 0.7f, 0.16f, 72, 0.08f};
constexpr Plant paintbrush{0x8c9848, 0xff5c40, 2, 8, 0.46f, 0.09f, 34, 0.6f};

/// Each blade is one triangle, seen from both sides.
Shape blades_of(const Plant& plant, Random& random) {
    Shape shape;
    for (int tuft = 0; tuft < plant.tufts; ++tuft) {
        const Vec2 foot = out_from_centre(0.2f * tuft, 137.5f * tuft);
        for (int index = 0; index < plant.blades; ++index) {
            const float length_m = plant.length_m * random.between(0.6f, 1) * (1 - 0.12f * tuft);
            Shape blade{{x_axis * (-plant.width_m / 2), x_axis * (plant.width_m / 2), y_axis * length_m},
                        {0, 1, 2, 2, 1, 0},
                        {3, 3}};
            blade.turn_x(plant.max_lean_degrees * (index + 1) / plant.blades).at(0, 0, 0.06f).turn_y(index * 137.5f);
            shape.add(blade.at(foot.x, 0, foot.y));
        }
    }
    return shape;
}

/// The blades pale toward their tips, and are lit much as the ground is, so that a clump reads as one soft shape.
MeshHandle build_plant(const Plant& plant, Random& random) {
    const auto mesh = std::make_shared<Mesh>();
    mesh->add(blades_of(plant, random), {.roughness = 1, .shading = Shading::Foliage, .sway = plant.sway});
    for (Vertex& vertex : mesh->vertices) {
        const glm::u8vec3 colour(255.0f * channels(vertex.position.y > 0.01f ? plant.tip : plant.root));
        const auto [x, y, z] = vertex.normal;
        const glm::i16vec3 normal(glm::normalize(Vec3(x, y, z) / float{INT16_MAX} + y_axis * 1.7f) * float{INT16_MAX});
        vertex.colour = {colour.x, colour.y, colour.z, 0};
        vertex.normal = {normal.x, normal.y, normal.z};
    }
    return mesh;
}

/// Whether it would hide the rod or a part where they first lie.
bool is_in_the_way(const Node& plant) {
    const Vec2 place = on_ground(plant.pose.position);
    return std::ranges::any_of(hotrod::parts(), [&](const hotrod::Part& part) {
        return glm::distance(place, part.start.place) < hotrod::kinds()[part.kind].radius_m + 1.1f * plant.scale;
    });
}

}  // namespace

void add_plants(Nodes& nodes, Random& random) {
    const std::array meshes{build_plant(straw, random), build_plant(sage, random), build_plant(agave, random),
                            build_plant(paintbrush, random)};
    Nodes plants;
    const auto add_patch = [&](Vec2 centre, float inner_m, float outer_m, int count) {
        constexpr float share_at_low = 0.4f;
        scatter(plants, meshes[0], {count, inner_m, outer_m, 1.15f, centre, share_at_low}, random);
        scatter(plants, junk::one_of(meshes, random), {count / 3, inner_m, outer_m, 1.2f, centre, share_at_low},
                random);
    };
    // They grow where no wheel goes: at the feet of the junk, in patches between, and along the fence.
    for (const Fixture& fixture : fixtures()) {
        const Extent extent = extent_of(fixture.kind);
        const float reach_m = extent.radius + extent.half_size.y;
        if (fixture.kind != FixtureKind::Shed)
            add_patch(fixture.place, 0.8f * reach_m, reach_m + 0.7f, 3 + static_cast<int>(3 * reach_m));
    }
    for (int patch = 0; patch < 130; ++patch)
        add_patch(out_from_centre(random.between(9, driving_radius_m), patch * 137.5f), 0, 1.6f, 6);
    scatter(plants, meshes[0], {220, driving_radius_m, fence_radius_m, 1.8f, {}, 0.15f}, random);
    // These frame the opening view.
    for (const Vec2 place : {Vec2(6.3f, -1.3f), Vec2(-1.2f, -5.9f), Vec2(-5.6f, -4.2f), Vec2(6.4f, 2.6f)}) {
        add_patch(place, 0, 1.2f, 7);
        scatter(plants, meshes[3], {2, 0.3f, 1.1f, 1, place}, random);
    }
    for (const MeshHandle& mesh : std::span(meshes).first(2)) scatter(plants, mesh, {22, 3.5f, 11, 0.5f}, random);
    scatter(plants, meshes[1], {90, dropping_radius_m + 1, 70, 4, {}, 0.2f}, random);
    std::ranges::remove_copy_if(plants, std::back_inserter(nodes), is_in_the_way);
}

MeshHandle build_tumbleweed() {
    Modeller model;
    Random random(3);
    for (std::uint32_t twig = 0; twig < 20; ++twig) {
        std::vector<Vec3> path;
        for (const Vec2 point : arc({0, 0}, tumbleweed_radius_m * random.between(0.5f, 1), 0, 230, 5))
            path.emplace_back(point * random.between(0.88f, 1.08f), 0);
        model.tube(palette::matt(twig % 2 == 0 ? 0x9c6c3c : 0xc8985c), path, 0.018f, 3)
            .turn_x(random.between(0, 360))
            .turn_z(random.between(0, 360))
            .turn_y(twig * 137.5f);
    }
    return model.finish();
}

}  // namespace yard::rod
