#include "games/rc/track_view/garden/borders.h"

#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "games/rc/track_view/garden/buildings.h"
#include "games/rc/track_view/garden/parts.h"
#include "games/rc/track_view/garden/plants.h"
#include "games/rc/venues/garden/grounds.h"

namespace yard::rc::garden {
namespace {

constexpr std::array<Colour, 4> leaf_colours{0x58a850, 0x84bc4c, 0x48986c, 0xa8c450};

class Planter {
public:
    explicit Planter(std::vector<Node>& nodes) : nodes_(nodes) {}

    /// In drifts of one kind and colour: low at the front, and tall behind.
    void fill_bed(const Bounds& bed) {
        constexpr float spacing_m = 2.6f;
        constexpr int in_drift = 3;
        const bool runs_along_x = bed.size().x > bed.size().z;
        const Vec3 along = runs_along_x ? x_axis : z_axis;
        const Vec3 middle = at_height(on_ground(bed.centre()), bed.max.y);
        const Vec3 back = glm::sign(middle) * (runs_along_x ? z_axis : x_axis);
        const float length_m = glm::dot(bed.size(), along);
        for (int place = 0; (place + 1) * spacing_m < length_m; ++place) {
            const Vec3 at = middle + along * ((place + 0.7f) * spacing_m - length_m / 2);
            const std::size_t drift = place / in_drift;
            const bool is_leafy = place % in_drift == 0;
            plant(is_leafy ? hosta_ : tulips_, at - back * 0.8f, 0.85f, petal_colours[drift % petal_colours.size()]);
            plant(drift % 2 == 0 ? lupins_ : cosmos_, at + back * 0.7f + along, 1.15f,
                  petal_colours[(drift * 5 + 2) % petal_colours.size()]);
            if (place % 7 == 3) {
                nodes_.push_back(
                    standing(sunflower_, at + back, heading_along(-at) / radians(1), random_.between(0.8f, 1.1f)));
                nodes_.back().least_quality = place % 2 == 0 ? Quality::Medium : Quality::Low;
            } else if (place % 4 == 1) {
                plant(roses_, at + back + y_axis, 2, leaf_colours[0]);
            }
        }
    }

    void plant_reeds() {
        const MeshHandle reed = reeds().finish();

        for (const Vec2 at :
             {Vec2(-38.5f, 24.5f), {-37.5f, 26.8f}, {-35, 28.3f}, {-31, 29}, {-20.8f, 18.6f}, {-40, 22}})
            plant(reed, at_height(at, 0), 1);
    }

    /// Their leaves lie against the wall, out of a car's way.
    void train_roses() {
        for (const float x : {-50.0f, -29.0f, 0.0f, 24.0f}) {
            for (int bough = 0; bough < 7; ++bough)
                plant(roses_, {x + random_.between(-1.5f, 1.5f), 3 + 3.2f * bough, inside.min.z - 1.3f}, 2.7f,
                      leaf_colours[bough % 3]);
        }
    }

    /// Toward the sun they stand far off, so that their shadows fall short of the lawn.
    void plant_trees() {
        Modeller bark;
        bark.lathe(rough(0x6a4840), {{2.6f, 0}, {1.7f, 4}, {1.4f, 30}}, 8);
        const MeshHandle trunk = bark.finish();
        for (int tree = 0; tree < 17; ++tree) {
            const Vec3 out = facing(radians(17.5f * tree - 130)) * z_axis;
            const Vec3 foot = out * (random_.between(84, 104) + 90 * std::max(-out.x, 0.0f));
            const float size = random_.between(0.9f, 1.3f);
            const Quality least_quality = tree % 3 == 0 ? Quality::Low : Quality::Medium;
            nodes_.emplace_back(standing(trunk, foot, 0, size)).least_quality = least_quality;

            for (int bough = 0; bough < 5; ++bough) {
                const Vec3 reach = bough == 0 ? y_axis * 35.0f : facing(1.6f * bough + tree) * Vec3(0, 24 + bough, 10);
                Node& leaves = plant(tree % 5 == 2 ? roses_ : shrub_, foot + reach * size, 12 * size,
                                     leaf_colours[tree % leaf_colours.size()]);
                leaves.casts_shadow = false;
                leaves.least_quality = least_quality;
            }
        }
    }

    void plant_hedge(Vec2 from, Vec2 to, float radius_m) {
        const int count = static_cast<int>(glm::distance(from, to) / (1.4f * radius_m));
        for (int bush = 0; bush <= count; ++bush) {
            const Vec2 at = glm::mix(from, to, static_cast<float>(bush) / count);
            plant(shrub_, at_height(at, 0.6f * radius_m), radius_m, leaf_colours[random_.below(3)]).casts_shadow =
                false;
        }
    }

private:
    Node& plant(const MeshHandle& mesh, Vec3 place, float scale, Colour tint = 0xffffff) {
        const float heading = random_.between(0, 360);
        Node& node = nodes_.emplace_back(standing(mesh, place, heading, scale * random_.between(0.85f, 1.15f), tint));
        node.coarseness = 2;
        // Low quality keeps a third.
        if (planted_++ % 3 != 0) node.least_quality = Quality::Medium;
        return node;
    }

    std::vector<Node>& nodes_;
    Random random_{5};
    int planted_ = 0;
    MeshHandle tulips_ = tulips().finish();
    MeshHandle lupins_ = lupins().finish();
    MeshHandle cosmos_ = cosmos().finish();
    MeshHandle hosta_ = hosta().finish();
    MeshHandle sunflower_ = sunflower().finish();
    MeshHandle shrub_ = shrub(false).finish();
    MeshHandle roses_ = shrub(true).finish();
};

/// Soil, held back by a row of stones.
MeshHandle raised_bed(const Bounds& bed) {
    constexpr float stone_m = 2;
    const Vec3 size = bed.size();
    const Vec3 centre = bed.centre();
    const bool runs_along_x = size.x > size.z;
    Modeller model;
    Random random(4);
    model.block(earth, size.x - 0.3f, size.y - 0.05f, size.z - 0.3f, 0).at(centre.x, 0, centre.z);
    const Vec3 front = centre - glm::sign(centre) * (size / 2.0f - 0.35f) * (runs_along_x ? z_axis : x_axis);
    const int stones = static_cast<int>(std::max(size.x, size.z) / stone_m);
    for (int stone = 0; stone < stones; ++stone) {
        model.box(rough(blend(0x9890a8, 0xd8b898, random.between(0, 1))), stone_m, size.y + 0.2f, 0.7f, 0.16f)
            .roughen(0.04f, stone)
            .at(stone_m * (stone + 0.5f - stones / 2.0f), -0.05f, 0)
            .turn_y(runs_along_x ? 0 : 90)
            .at(front.x, front.y, front.z);
    }
    return model.finish();
}

}  // namespace

void plant_borders(std::vector<Node>& nodes) {
    Planter planter(nodes);
    for (const Bounds& bed : flower_beds) {
        nodes.push_back({.mesh = raised_bed(bed), .coarseness = 3});
        planter.fill_bed(bed);
    }
    planter.plant_reeds();
    planter.train_roses();
    planter.plant_trees();
    planter.plant_hedge({house_end_m + 6, -51}, {61, -51}, 8);
    planter.plant_hedge({61, -40}, {61, 51}, 8);
    planter.plant_hedge({50, 51}, {-60, 51}, 7);
    planter.plant_hedge({-66, 50}, {-66, -70}, 7);
}

}  // namespace yard::rc::garden
