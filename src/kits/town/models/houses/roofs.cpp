#include "kits/town/models/houses/roofs.h"

#include "engine/core/portable.h"
#include "kits/palette/shades.h"
#include "kits/town/models/houses/openings.h"
#include "kits/town/models/houses/plot.h"

namespace yard::models::houses {
namespace {

constexpr float course_m = 0.56f;
constexpr float lap_m = 0.075f;  ///< How far the foot of a course stands above the one below.
constexpr float tile_width_m = 0.7f;
constexpr float mansard_run_m = 1.15f;
constexpr float deck_m = 0.12f;  ///< How far a flat roof lies above its wing's eaves.
constexpr Material solar_cell = palette::matt(0x2f4f96);

/// One face of a roof. It falls toward +Z, from its top edge over z = 0 to its eaves at y = 0.
struct Slope {
    float eaves_half;  ///< Half its length at the bottom.
    float top_half;
    float run;
    float rise;

    /// `up` runs from 0 at the eaves to 1.
    [[nodiscard]] float half_at(float up) const { return glm::mix(eaves_half, top_half, up); }

    /// Points beyond the ends are brought back to them.
    [[nodiscard]] Vec3 point(float x, float up, float lift) const {
        const float half = half_at(up);
        return {std::clamp(x, -half, half), rise * up + lift, run * (1 - up)};
    }
};

/// The dark wedge under a course, which shows between its tiles and as the step at its foot.
Shape batten(const Slope& slope, float foot, float head) {
    Shape shape;
    for (const float end : {-slope.eaves_half, slope.eaves_half}) {
        for (const Vec2 corner : {Vec2(head, 0.01f), Vec2(foot, lap_m), Vec2(foot, 0)})
            shape.points.push_back(slope.point(end, corner.x, corner.y));
    }
    shape.add_face(std::array{0U, 1U, 4U, 3U});
    shape.add_face(std::array{1U, 2U, 5U, 4U});
    return shape.faceted();
}

/// Across a tile's width, and from its head at 0 down to its foot at 1.
Outline tile_outline(bool is_scalloped) {
    if (is_scalloped) return {{0, 0}, {1, 0}, {1, 0.66f}, {0.74f, 0.98f}, {0.26f, 0.98f}, {0, 0.66f}};
    return {{0.025f, 0}, {0.975f, 0}, {0.975f, 0.94f}, {0.025f, 0.94f}};
}

/// Staggered courses, each tile its own shade, and paler toward the ridge.
void lay_tiles(Modeller& model, const Finishes& finishes, const Slope& slope, float x, float z, int heading) {
    const int courses = std::max(glm::length(Vec2(slope.run, slope.rise)) / course_m + 0.5f, 2.0f);
    const Outline outline = tile_outline(finishes.has_scalloped_tiles);
    Modeller face;
    for (int course = 0; course < courses; ++course) {
        const float foot = static_cast<float>(course) / courses;
        const float head = foot + 1.0f / courses;
        const Material clay = palette::shaded(finishes.roof, 0.97f + 0.13f * foot);
        face.add(palette::shaded(clay, 0.76f), batten(slope, foot, head));

        const float stagger = course % 2 * 0.5f;
        const int tiles = 2 * std::ceil(slope.half_at(foot) / tile_width_m - stagger) + 2 * stagger;
        for (int tile = 0; tile < tiles; ++tile) {
            for (Vec3& point :
                 face.patch(palette::weathered(clay, 0.06f, course * 61 + tile + heading), outline).points) {
                point = slope.point((tile - tiles / 2.0f + point.x) * tile_width_m, glm::mix(head, foot, point.z),
                                    glm::mix(0.01f, lap_m, point.z) + 0.015f);
            }
        }
    }
    model.place(face, x, 0, z, heading);
}

Material capping_of(const Finishes& finishes) { return palette::shaded(finishes.roof, 1.16f); }

/// Its ridge runs along X, and the walls under it stand `overhang` inside its edges.
void gable_roof(Modeller& model, const Finishes& finishes, float length, float run, float rise, float overhang) {
    const Slope slope{length / 2 - 0.1f, length / 2 - 0.1f, run, rise};
    for (const int heading : {0, 180}) lay_tiles(model, finishes, slope, 0, 0, heading);
    const Outline rafters{{-run, 0}, {0, rise}, {run, 0}, {run, -0.12f}, {0, rise - 0.14f}, {-run, -0.12f}};
    model.side(trim, rafters, length - 0.04f).at(0, -0.005f, 0).faceted();
    model.side(trim, rafters, 0.12f).scale(1, 1, 1.01f).at(length / 2 - 0.06f, 0.11f, 0).and_mirror_x().faceted();
    model
        .tube(capping_of(finishes), {{-slope.top_half, rise, 0}, {slope.top_half, rise, 0}},
              0.05f + 0.04f * std::min(run, 2.0f), 6)
        .at(0, 0.03f, 0);

    const float wall = run - overhang;
    const float knee = rise * overhang / run - 0.06f;
    model
        .side(finishes.gable, {{-wall, -0.1f}, {-wall, knee}, {0, rise - 0.06f}, {wall, knee}, {wall, -0.1f}},
              length - 2 * overhang)
        .faceted();
}

/// Slopes on all four sides.
void hipped_roof(Modeller& model, const Finishes& finishes, Vec2 half, float run, float rise) {
    const Vec2 top = half - run;
    for (const int side : {-1, 1}) {
        lay_tiles(model, finishes, {half.x, top.x, run, rise}, 0, side * top.y, 90 - 90 * side);
        lay_tiles(model, finishes, {half.y, top.y, run, rise}, side * top.x, 0, 90 * side);
    }
    model.block(trim, 2 * half.x + 0.08f, 0.15f, 2 * half.y + 0.08f, 0).at(0, -0.13f, 0);
    const Material capping = capping_of(finishes);
    model.tube(capping, {at_height(half - 0.05f, 0.09f), at_height(top, rise + 0.02f)}, 0.1f, 6)
        .and_mirror_x()
        .and_mirror_z();
    if (top.y < 0.1f) model.box(capping, 2 * top.x + 0.28f, 0.2f, 0.28f, 0.06f).at(0, rise + 0.04f, 0);
}

/// Steep slopes under a shallow cap.
void mansard_roof(Modeller& model, const Finishes& finishes, Vec2 half, float rise) {
    hipped_roof(model, finishes, half, mansard_run_m, rise);
    const Vec2 top = half - mansard_run_m + 0.12f;
    Modeller cap;
    hipped_roof(cap, finishes, top, top.y, 0.34f);
    model.place(cap, 0, rise + 0.1f, 0);
}

void flat_roof(Modeller& model, const Finishes& finishes, Vec2 size) {
    model.sweep(trim, rounded(rectangle(0.3f, 0.36f), 0.03f, 1), rectangle(size.x, size.y), Ends::Joined)
        .at(0, 0.08f, 0);
    const int boards = size.y / 0.4f;
    for (int board = 0; board < boards; ++board) {
        model.block(palette::weathered(finishes.roof, 0.05f, board), size.x, deck_m, size.y / boards - 0.02f, 0)
            .at(0, 0, bay_centre(board, boards, size.y));
    }
}

void chimney(Modeller& model, float x, float z, float top) {
    model.block(palette::rough(0xbd7355), 0.72f, top - 0.34f, 0.6f, 0).at(x, 0, z);
    model.block(palette::kerb, 0.88f, 0.14f, 0.76f, 0.03f).at(x, top - 0.4f, z);
    model.cylinder(palette::matt(palette::terracotta), 0.14f, 0.29f, 6)
        .at(x - 0.17f, top - 0.3f, z)
        .repeat(2, 0.34f, 0, 0);
    model.patch(palette::rubber, circle(0.09f, 6)).at(x - 0.17f, top, z).repeat(2, 0.34f, 0, 0);
}

void dormer(Modeller& model, const Finishes& finishes, const Slope& slope, float x) {
    constexpr float height = 0.85f;
    const Vec3 foot = slope.point(x, 0.25f / slope.rise, 0);
    const float depth = std::min((height + 0.6f) * slope.run / slope.rise, foot.z + 0.1f);
    Modeller part;
    part.block(finishes.gable, 1, height, depth, 0).at(0, 0, depth / 2 - 0.01f);
    jutting_roof(part, finishes, 1.3f, depth + 0.14f, height);
    Modeller face;
    glazing(face, finishes, 0.7f, 0.62f, 0.16f, 2);
    part.place(face, 0, 0, depth - 0.02f);
    model.place(part, x, foot.y, foot.z - depth);
}

/// Framed glass that lies on a slope: a skylight or a solar panel.
void roof_glass(Modeller& model, const Slope& slope, float x, const Material& glass, int columns, int rows) {
    constexpr float cell = 0.36f;
    const float pitch = portable::atan2(slope.rise, slope.run) / radians(1);
    const Vec3 middle = slope.point(x, 0.5f, 0.09f);
    model.box(trim, columns * cell + 0.1f, 0.14f, rows * cell + 0.1f, 0).turn_x(pitch).at(x, middle.y, middle.z);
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
        const float x = bay_centre(bay, letters.size(), 2 * (slope.top_half - overhang_m));
        switch (letters[bay]) {
            case 'c': chimney(model, x, 0.6f, skyline); break;
            case 'd': dormer(model, finishes, slope, x); break;
            case 'k': roof_glass(model, slope, x, window_pane(finishes, sky_glass), 2, 2); break;
            case 's': roof_glass(model, slope, x, solar_cell, 3, 4); break;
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
    } else if (wing.roof == Roof::Mansard) {
        mansard_roof(roof, finishes, half, slope.rise);
        slope.top_half -= 0.7f;  // Keeps dormers off the hips.
    } else if (wing.roof == Roof::Hip) {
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
