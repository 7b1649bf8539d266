#include "models/houses/roofs.h"

#include "core/portable.h"
#include "models/garden/shades.h"
#include "models/houses/openings.h"
#include "models/houses/plot.h"

namespace yard::models::houses {
namespace {

constexpr float course_m = 0.44f;
constexpr float tile_width_m = 0.52f;
constexpr float mansard_run_m = 1.15f;
constexpr float deck_m = 0.12f;  ///< How far a flat roof lies above its wing's eaves.
constexpr Material lead = palette::rough(0x9aa1a8);

/// One face of a roof. It falls toward +Z, from its top edge over z = 0 to its eaves at y = 0.
struct Slope {
    float eaves_half;  ///< Half its length at the bottom.
    float top_half;
    float run;
    float rise;

    /// `up` runs from 0 at the eaves to 1. Points beyond the ends are brought back to them.
    [[nodiscard]] Vec3 point(float x, float up, float lift) const {
        const float half = glm::mix(eaves_half, top_half, up);
        return {std::clamp(x, -half, half), rise * up + lift, run * (1 - up)};
    }
};

/// A top face that rides over the course below, and the lip at its foot.
Shape tile(const Slope& slope, float x, float foot, float head, float lift) {
    Shape shape;
    for (const float side : {x, x + tile_width_m}) {
        for (const Vec2 corner : {Vec2(head, 0.01f), Vec2(foot, lift), Vec2(foot, 0)})
            shape.points.push_back(slope.point(side, corner.x, corner.y));
    }
    shape.add_face(std::array{0U, 1U, 4U, 3U});
    shape.add_face(std::array{1U, 2U, 5U, 4U});
    return shape.faceted();
}

/// Staggered courses, each tile its own shade, and paler toward the ridge.
void lay_tiles(Modeller& model, const Material& clay, const Slope& slope, float x, float z, int heading) {
    const int courses = std::max(glm::length(Vec2(slope.run, slope.rise)) / course_m + 0.5f, 2.0f);
    const int reach = slope.eaves_half / tile_width_m + 2;
    for (int course = 0; course < courses; ++course) {
        const float foot = static_cast<float>(course) / courses;
        for (int column = -reach; column < reach; ++column) {
            const int seed = course * 61 + column + heading;
            const Material shade = weathered(shaded(clay, 0.96f + 0.1f * foot), 0.055f, seed);
            const float left = (column + course % 2 * 0.5f) * tile_width_m;
            model.add(shade, tile(slope, left, foot, foot + 1.0f / courses, 0.085f)).turn_y(heading).at(x, 0, z);
        }
    }
}

/// Its ridge runs along X, and the walls under it stand `overhang` inside its edges.
void gable_roof(Modeller& model, const Finishes& finishes, float length, float run, float rise, float overhang) {
    const Slope slope{length / 2 - 0.1f, length / 2 - 0.1f, run, rise};
    for (const int heading : {0, 180}) lay_tiles(model, finishes.roof, slope, 0, 0, heading);
    const Outline rafters{{-run, 0}, {0, rise}, {run, 0}, {run, -0.12f}, {0, rise - 0.14f}, {-run, -0.12f}};
    model.side(trim, rafters, length - 0.04f).at(0, -0.005f, 0).faceted();
    model.side(trim, rafters, 0.12f).scale(1, 1, 1.01f).at(length / 2 - 0.06f, 0.11f, 0).and_mirror_x().faceted();
    model.tube(shaded(finishes.roof, 0.85f), {{-slope.top_half, rise, 0}, {slope.top_half, rise, 0}}, 0.11f, 6);

    const float wall = run - overhang;
    const float knee = rise * overhang / run - 0.06f;
    model
        .side(finishes.gable, {{-wall, -0.1f}, {-wall, knee}, {0, rise - 0.06f}, {wall, knee}, {wall, -0.1f}},
              length - 2 * overhang)
        .faceted();
}

/// Slopes on all four sides. If they stop short of meeting, a lead flat closes the top.
void hipped_roof(Modeller& model, const Finishes& finishes, Vec2 half, float run, float rise) {
    const Vec2 top = half - run;
    for (const int side : {-1, 1}) {
        lay_tiles(model, finishes.roof, {half.x, top.x, run, rise}, 0, side * top.y, 90 - 90 * side);
        lay_tiles(model, finishes.roof, {half.y, top.y, run, rise}, side * top.x, 0, 90 * side);
    }
    model.block(trim, 2 * half.x + 0.08f, 0.15f, 2 * half.y + 0.08f).at(0, -0.13f, 0);
    const Material capping = shaded(finishes.roof, 0.85f);
    model.tube(capping, {at_height(half - 0.05f, 0.09f), at_height(top, rise + 0.02f)}, 0.1f, 6)
        .and_mirror_x()
        .and_mirror_z();
    const bool has_flat = top.y > 0.1f;
    model.box(has_flat ? trim : capping, 2 * top.x + 0.26f, 0.2f, 2 * top.y + 0.26f, 0.06f).at(0, rise + 0.03f, 0);
    if (has_flat) model.block(lead, 2 * top.x, 0.22f, 2 * top.y, 0.2f).taper(0.8f, 0.7f).at(0, rise + 0.03f, 0);
}

void flat_roof(Modeller& model, const Finishes& finishes, Vec2 size) {
    model.sweep(trim, rounded(rectangle(0.3f, 0.36f), 0.03f, 1), rectangle(size.x, size.y), Ends::Joined)
        .at(0, 0.08f, 0);
    const int boards = size.y / 0.4f;
    for (int board = 0; board < boards; ++board) {
        model.block(weathered(finishes.roof, 0.05f, board), size.x, deck_m, size.y / boards - 0.02f, 0)
            .at(0, 0, bay_centre(board, boards, size.y));
    }
}

void chimney(Modeller& model, float x, float z, float top) {
    model.block(palette::rough(0xbd7355), 0.72f, top - 0.34f, 0.6f, 0.03f).at(x, 0, z);
    model.block(palette::kerb, 0.88f, 0.14f, 0.76f, 0.03f).at(x, top - 0.4f, z);
    model.cylinder(palette::matt(palette::terracotta), 0.14f, 0.29f, 8)
        .at(x - 0.17f, top - 0.3f, z)
        .repeat(2, 0.34f, 0, 0);
    model.patch(palette::rubber, circle(0.095f, 8)).at(x - 0.17f, top, z).repeat(2, 0.34f, 0, 0);
}

void dormer(Modeller& model, const Finishes& finishes, const Slope& slope, float x) {
    constexpr float height = 0.85f;
    const Vec3 foot = slope.point(x, 0.25f / slope.rise, 0);
    const float depth = std::min((height + 0.6f) * slope.run / slope.rise, foot.z + 0.1f);
    Modeller part;
    part.block(finishes.gable, 1, height, depth).at(0, 0, depth / 2 - 0.01f);
    jutting_roof(part, finishes, 1.3f, depth + 0.14f, height);
    Modeller face;
    glazing(face, 0.7f, 0.62f, 0.16f, 2);
    part.place(face, 0, 0, depth - 0.02f);
    model.place(part, x, foot.y, foot.z - depth);
}

/// Framed glass that lies on a slope: a skylight or a solar panel.
void roof_glass(Modeller& model, const Slope& slope, float x, const Material& glass, int columns, int rows,
                float cell) {
    const float pitch = portable::atan2(slope.rise, slope.run) / radians(1);
    const Vec3 middle = slope.point(x, 0.5f, 0.09f);
    model.box(trim, columns * cell + 0.1f, 0.14f, rows * cell + 0.1f).turn_x(pitch).at(x, middle.y, middle.z);
    model.patch(glass, rectangle(cell - 0.035f, cell - 0.035f))
        .at((1 - columns) * cell / 2, 0.08f, (1 - rows) * cell / 2)
        .repeat(columns, cell, 0, 0)
        .repeat(rows, 0, 0, cell)
        .turn_x(pitch)
        .at(x, middle.y, middle.z);
}

Modeller rooftop(std::string_view letters, const Finishes& finishes, const Slope& slope, float skyline) {
    Modeller model;
    for (std::size_t bay = 0; bay < letters.size(); ++bay) {
        const float x = bay_centre(bay, letters.size(), 2 * (slope.eaves_half - overhang_m));
        switch (letters[bay]) {
            case 'c': chimney(model, x, 0.6f, skyline); break;
            case 'd': dormer(model, finishes, slope, x); break;
            case 'k': roof_glass(model, slope, x, sky_glass, 1, 1, 0.72f); break;
            case 's': roof_glass(model, slope, x, palette::gloss(0x2c4a86), 3, 4, 0.36f); break;
            case 'u': parasol(model, finishes.accent, x, deck_m, 0); break;
            default: break;
        }
    }
    return model;
}

/// Whether the ridge runs along Z.
bool is_turned(const Wing& wing) {
    const Vec2 size = wing.area.size();
    return wing.roof == Roof::FrontGable || (wing.roof == Roof::Hip && size.y > size.x);
}

}  // namespace

void jutting_roof(Modeller& model, const Finishes& finishes, float width, float reach, float y) {
    Modeller roof;
    gable_roof(roof, finishes, reach + 0.2f, width / 2, width * 0.3f, 0.14f);
    model.place(roof, 0, y, reach / 2 - 0.1f, 90);
}

float roof_height(const Wing& wing, Vec2 point) {
    if (wing.roof == Roof::Flat) return wing.eaves_m + 0.25f;
    const Vec2 share = glm::abs(point - wing.area.centre()) / (wing.area.size() / 2.0f + overhang_m);
    return glm::mix(wing.peak_m, wing.eaves_m, is_turned(wing) ? share.x : share.y);
}

void build_roof(Modeller& model, const Wing& wing, const Finishes& finishes, float skyline_m) {
    const Vec2 size = wing.area.size();
    const Vec2 half = (is_turned(wing) ? Vec2(size.y, size.x) : size) / 2.0f + overhang_m;
    Slope slope{half.x, half.x, wing.roof == Roof::Mansard ? mansard_run_m : half.y, wing.peak_m - wing.eaves_m};

    Modeller roof;
    if (wing.roof == Roof::Flat) {
        flat_roof(roof, finishes, size);
        slope.rise = 0.6f;  // Panels are propped up toward the sun.
    } else if (wing.roof == Roof::Hip || wing.roof == Roof::Mansard) {
        hipped_roof(roof, finishes, half, slope.run, slope.rise);
    } else {
        gable_roof(roof, finishes, 2 * half.x, slope.run, slope.rise, overhang_m);
    }
    for (const int row : {0, 1}) {
        const Modeller items = rooftop(row_of(wing.rooftop, row), finishes, slope, skyline_m - wing.eaves_m);
        const float forward = wing.roof == Roof::Flat ? -0.3f : half.y - slope.run;
        roof.place(items, 0, 0, row == 0 ? forward : -forward, 180 * row);
    }
    model.place(roof, wing.area.centre().x, wing.eaves_m, wing.area.centre().y, is_turned(wing) ? 90 : 0);
}

}  // namespace yard::models::houses
