#include "kits/town/models/roads/tile.h"

#include "engine/geometry/primitives.h"
#include "kits/palette/palette.h"
#include "kits/palette/shades.h"

namespace yard::models::roads {
namespace {

constexpr float kerb_m = 0.13f;
constexpr float joint_m = 0.012f;  ///< Half the gap between two slabs.
constexpr Material mortar = palette::rough(0xa39d8d);
constexpr Material gutter = palette::asphalt.coloured(0x565b65);
constexpr Material kerb_shadow = palette::matt(0x454953);
constexpr Material iron = palette::satin(0x7b808a);
constexpr Material centre_paint = palette::rough(0xf3d678);
constexpr Material ramp = palette::rough(0xa3a39f);

/// The body of a pavement, which shows as its joints and its skirt.
void bedding(Modeller& model, const RoadLine& kerb) {
    const Outline inner = kerb.beside(0);
    const Outline outer = kerb.beside(pavement_m);
    constexpr float top = height_of(Layer::Asphalt);
    std::vector<primitives::Ring> rings;
    rings.reserve(inner.size());
    for (std::size_t at = 0; at < inner.size(); ++at) {
        rings.push_back(
            {at_height(inner[at], 0), at_height(inner[at], top), at_height(outer[at], top), at_height(outer[at], 0)});
    }
    model.add(mortar, primitives::loft(rings));
}

void drain(Modeller& model, const RoadLine& kerb, int step) {
    kerb.paint(model, iron, Layer::Inlay, step, -0.3f, -0.04f);
    for (const float across : {-0.26f, -0.19f, -0.12f}) {
        kerb.paint(model, palette::rubber, Layer::Top, step, across, across + 0.04f, 0.06f);
    }
}

/// A line of shadow and a dark gutter make the flat stone look raised.
void kerbstone(Modeller& model, const RoadLine& kerb, int step, bool has_drain) {
    kerb.paint(model, palette::kerb, Layer::Top, step, 0, kerb_m, joint_m / 2);
    kerb.paint(model, kerb_shadow, Layer::Top, step, -0.04f, 0);
    if (has_drain) {
        drain(model, kerb, step);
    } else {
        kerb.paint(model, gutter, Layer::Inlay, step, -0.19f, 0);
    }
}

}  // namespace

Outline turned(Outline path, int quarters) {
    for (Vec2& point : path) {
        for (int turn = 0; turn < quarters; ++turn) point = {point.y, -point.x};
    }
    return path;
}

void Tile::kerb(const Outline& line, bool is_dropped) {
    const RoadLine course(line);
    bedding(model_, course);
    for (int step = 0; step < course.steps(); ++step) {
        if (is_dropped && step >= 2 && step < course.steps() - 2) {
            course.paint(model_, ramp, Layer::Top, step, 0, pavement_m, joint_m);
            course.paint(model_, centre_paint, Layer::Top, step, -0.13f, -0.05f, 0.1f);
            continue;
        }
        const Material slab = palette::weathered(palette::paving, 0.035f, step + static_cast<int>(carriageway_.size()));
        course.paint(model_, slab, Layer::Top, step, kerb_m + 2 * joint_m, pavement_m - joint_m, joint_m);
        kerbstone(model_, course, step, step % 16 == 6 && course.steps() >= 8);
    }
    carriageway_ = joined({carriageway_, course.beside(0)});
}

void Tile::surface() {
    if (!carriageway_.empty()) model_.plan(palette::asphalt, carriageway_, height_of(Layer::Asphalt));
}

void Tile::pave(float size) {
    constexpr float slab_m = 2 * RoadLine::step_m;
    constexpr float top = height_of(Layer::Flagstones);
    const int rows = size / slab_m;
    model_.block(mortar, size, top - 0.004f, size, 0);
    Shape& joints = model_.patch(mortar, rectangle(joint_m, size)).at((joint_m - size) / 2, top, 0);
    joints.repeat(rows, slab_m, 0, 0).repeat_around_y(4);
    const float first = (slab_m - size) / 2;
    for (int slab = 0; slab < rows * rows; ++slab) {
        const int row = slab / rows;
        model_
            .patch(palette::weathered(palette::paving, 0.03f, slab),
                   rectangle(slab_m - 2 * joint_m, slab_m - 2 * joint_m))
            .at(first + slab % rows * slab_m, top, first + row * slab_m);
    }
}

void Tile::island(float radius) {
    const RoadLine edge(arc({0, 0}, radius, 0, 360, 28));
    model_.patch(palette::kerb, circle(radius, 28)).at(0, height_of(Layer::Inlay), 0);
    for (int step = 0; step < edge.steps(); ++step) {
        kerbstone(model_, edge, step, false);
        edge.paint(model_, palette::weathered(palette::rough(0xcf8f70), 0.06f, step), Layer::Top, step, 0.15f, 0.55f,
                   joint_m);
    }
    model_.stripe(palette::grass, circle(radius - 1.1f, 28), 1.06f, Ends::Joined).at(0, height_of(Layer::Top), 0);

    // A compass rose in paving: nothing here may stand up, since cars drive over it.
    for (const int side : {-1, 1}) {
        model_
            .patch(palette::rough(side < 0 ? palette::terracotta : palette::navy),
                   {{0, 0}, {0.2f * side, 0.2f}, {0, 0.85f}})
            .at(0, height_of(Layer::Top), 0)
            .repeat_around_y(4);
    }
}

void Tile::dashes(const Outline& line) {
    const RoadLine course(line);
    for (int step = 0; step < course.steps(); ++step) {
        if (step % 4 == 1 || step % 4 == 2) course.paint(model_, centre_paint, Layer::Top, step, -0.06f, 0.06f);
    }
}

void Tile::line(float from_x, float from_z, float to_x, float to_z, float width, int quarters) {
    model_.stripe(palette::road_paint, {{from_x, from_z}, {to_x, to_z}}, width)
        .turn_y(90 * quarters)
        .at(0, height_of(Layer::Top), 0);
}

void Tile::zebra(float x, float length, int stripes, int quarters) {
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const float z = (stripe - (stripes - 1) / 2.0f) * 0.6f;
        line(x - length / 2, z, x + length / 2, z, 0.34f, quarters);
    }
}

void Tile::arrow(float x, float z, float heading_degrees) {
    model_.patch(palette::road_paint, {{0, -0.7f}, {0.08f, -0.7f}, {0.08f, 0.1f}, {0.3f, 0.1f}, {0, 0.75f}})
        .and_mirror_x()
        .turn_y(heading_degrees)
        .at(x, height_of(Layer::Top), z);
}

void Tile::manhole(float x, float z) {
    model_.stripe(kerb_shadow, circle(0.33f, 14), 0.05f, Ends::Joined).at(x, height_of(Layer::Top), z);
    model_.patch(iron, circle(0.33f, 14)).at(x, height_of(Layer::Inlay), z);
    model_.patch(gutter, rectangle(0.09f, 0.09f))
        .at(x - 0.14f, height_of(Layer::Top), z - 0.14f)
        .repeat(3, 0.14f, 0, 0)
        .repeat(3, 0, 0, 0.14f);
}

}  // namespace yard::models::roads
