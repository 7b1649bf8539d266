#include "kits/town/models/houses/plot.h"

#include "engine/core/random.h"
#include "kits/palette/shades.h"
#include "kits/town/models/garden/fences.h"
#include "kits/town/models/garden/plants.h"
#include "kits/town/models/houses/finishes.h"

namespace yard::models::houses {
namespace {

constexpr float boundary_inset_m = 0.2f;  ///< From the plot's edge to the middle of its hedge.
constexpr Material lawn = palette::grass.coloured(0x78a850);
constexpr Material flagstone = palette::rough(0xdfcfae);

/// Along X about the origin.
Modeller stretch_of(const Scheme& scheme, float length, int seed) {
    Modeller model;
    if (scheme.boundary == Boundary::Pickets) {
        garden::pickets(model, length, 0.56f, 0.38f);
    } else if (scheme.boundary == Boundary::Wall) {
        model.block(palette::rough(scheme.wall), length + 0.18f, 0.36f, 0.2f, 0);
        model.block(palette::matt(scheme.roof), length + 0.24f, 0.08f, 0.26f, 0).at(0, 0.35f + 0.005f * (seed % 2), 0);
    } else {
        const int bushes = length / 3.4f + 1;
        for (int bush = 0; bush < bushes; ++bush) {
            model
                .block(palette::weathered(palette::matt(0x56a24e), 0.07f, seed + bush), length / bushes + 0.08f, 0.66f,
                       0.34f, 0.1f)
                .roughen(0.025f, seed + bush)
                .at(bay_centre(bush, bushes, length), -0.08f, 0);
        }
    }
    return model;
}

void pool(Modeller& model, Vec2 at) {
    const Outline rim = rounded(rectangle(2.3f, 1.5f), 0.4f, 3);
    model.sweep(trim, rectangle(0.22f, 0.2f), rim, Ends::Joined).at(at.x, lawn_m, at.y);
    model.patch(palette::gloss(0x4cc3de), rim).at(at.x, lawn_m + 0.03f, at.y);
    model.sweep(palette::gloss(palette::red), circle(0.08f, 6), circle(0.2f, 10), Ends::Joined)
        .at(at.x + 0.4f, lawn_m + 0.06f, at.y + 0.1f);
}

}  // namespace

void parasol(Modeller& model, const Material& canvas, float x, float y, float z) {
    model.cylinder(trim, 0.035f, 1.55f, 4).at(x, y, z);
    model.cylinder(palette::wood, 0.36f, 0.06f, 8).at(x, y + 0.45f, z);
    model.cylinder(palette::wood, 0.16f, 0.28f, 6).at(0.6f, 0, 0).and_mirror_x().at(x, y, z);
    Shape gore{.points = {{0, 1.5f, 0}, {-0.25f, 1.2f, 0.77f}, {0.25f, 1.2f, 0.77f}}};
    gore.add_face(std::array{0U, 1U, 2U});
    gore.repeat_around_y(5);
    model.add(canvas, gore).at(x, y, z);
    model.add(trim, gore).turn_y(36).at(x, y, z);
}

Plot::Plot(Modeller& model, Vec2 size) : model_(model), half_(size / 2.0f) {
    model.block(palette::kerb, size.x, lawn_m - 0.02f, size.y, 0.03f);
    model.block(lawn, size.x - 0.2f, lawn_m, size.y - 0.2f, 0);
}

void Plot::path_from(Vec2 door, float width) {
    const float length = half_.y - 0.02f - door.y;
    const int slabs = length / 0.6f + 1;
    for (int slab = 0; slab < slabs; ++slab) {
        model_.block(palette::weathered(flagstone, 0.05f, slab), width, lawn_m + 0.03f, length / slabs - 0.03f, 0)
            .at(door.x, 0, door.y + (slab + 0.5f) * length / slabs);
    }
    reserve({door.x - width / 2, door.x + width / 2, door.y, half_.y});
}

void Plot::landscape(const Plan& plan) {
    const Vec2 at = plan.feature_at;
    Vec2 room{0};
    if (plan.feature == Feature::Tree) {
        Modeller tree;
        garden::fruit_tree(tree, {1.6f, 2.7f, 1.6f});
        model_.place(tree, at.x, lawn_m, at.y);
        room = {0.2f, 0.2f};
    } else if (plan.feature == Feature::Parasol) {
        model_.cylinder(flagstone, 0.85f, lawn_m + 0.02f).at(at.x, 0, at.y);
        parasol(model_, palette::matt(plan.scheme.accent), at.x, lawn_m, at.y);
        room = {0.7f, 0.7f};
    } else if (plan.feature == Feature::Pool) {
        pool(model_, at);
        room = {1.25f, 0.85f};
    }
    reserve({at.x - room.x, at.x + room.x, at.y - room.y, at.y + room.y});

    const Outline corners = rectangle(2 * (half_.x - boundary_inset_m), 2 * (half_.y - boundary_inset_m));
    for (int side = 0; side < 4; ++side) enclose(plan.scheme, corners[side], corners[(side + 1) % 4], 90 * (side + 1));
    plant(plan.scheme.wall % 1000);
}

bool Plot::is_clear(Vec2 point, float radius) const {
    return std::ranges::none_of(reserved_, [&](const Area& area) { return area.depth_of(point) > -radius; });
}

/// Runs the boundary along one side, leaving gaps for paths.
void Plot::enclose(const Scheme& scheme, Vec2 from, Vec2 to, float heading_degrees) {
    constexpr int samples = 80;
    const Vec2 step = (to - from) / float{samples};
    int start = 0;
    for (int sample = 0; sample <= samples + 1; ++sample) {
        if (sample <= samples && is_clear(from + step * (1.0f * sample), 0.05f)) continue;
        const float length = glm::length(step) * (sample - 1 - start);
        const Vec2 middle = from + step * ((start + sample - 1) / 2.0f);
        if (length > 0.25f) {
            const int seed = heading_degrees / 90;
            model_.place(stretch_of(scheme, length, seed), middle.x, lawn_m, middle.y, heading_degrees);
        }
        start = sample + 1;
    }
}

/// Keeps to beds along the walls and the boundary, which leaves the middle of a lawn open.
void Plot::plant(int seed) {
    Random random(seed);
    int planted = 0;
    for (int attempt = 0; attempt < 300 && planted < 5; ++attempt) {
        const float radius = random.between(0.24f, 0.42f);
        const Vec2 reach = half_ - radius - 0.28f;
        const Vec2 at = glm::clamp(half_ * Vec2{random.between(-1, 1), random.between(-1, 1)}, -reach, reach);
        const bool is_in_bed = std::abs(at.x) == reach.x || std::abs(at.y) == reach.y || !is_clear(at, radius + 0.1f);
        if (!is_in_bed || !is_clear(at, radius * 0.8f)) continue;
        (planted % 3 == 2 ? garden::shrub : garden::flowers)(model_, at.x, lawn_m, at.y, radius, seed + planted, 1);
        reserve({at.x - radius / 2, at.x + radius / 2, at.y - radius / 2, at.y + radius / 2});
        ++planted;
    }
}

}  // namespace yard::models::houses
