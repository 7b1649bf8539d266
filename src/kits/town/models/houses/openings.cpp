#include "kits/town/models/houses/openings.h"

#include "kits/palette/shades.h"
#include "kits/town/models/garden/plants.h"
#include "kits/town/models/houses/plan.h"
#include "kits/town/models/houses/roofs.h"

namespace yard::models::houses {
namespace {

constexpr float sill_m = 0.6f;
constexpr float window_height_m = 1;
constexpr float door_height_m = 1.62f;
constexpr float step_m = floor_m - lawn_m;
constexpr Material deep_glass = sky_glass.coloured(0x3f6890);

/// A plain block fixed to the wall, from `y` up. It has only the faces that can be made out from above.
Shape& board(Modeller& model, const Material& material, float width, float height, float depth, float x, float y) {
    Shape shape;
    for (const float z : {depth, 0.0f}) {
        for (const Vec2 corner : {Vec2(-0.5f, 0), Vec2(0.5f, 0), Vec2(0.5f, 1), Vec2(-0.5f, 1)})
            shape.points.emplace_back(x + corner.x * width, y + corner.y * height, z);
    }
    shape.add_face(std::array{0U, 1U, 2U, 3U});
    shape.add_face(std::array{3U, 2U, 6U, 7U});
    if (depth > 0.08f && height > 0.1f) {
        shape.add_face(std::array{1U, 5U, 6U, 2U});
        shape.add_face(std::array{4U, 0U, 3U, 7U});
    }
    return model.add(material, std::move(shape));
}

/// A rectangle parallel to the wall, from `y` up.
Shape& pane(Modeller& model, const Material& material, float width, float height, float x, float y, float z) {
    return model.patch(material, rectangle(width, height)).turn_x(90).at(x, y + height / 2, z);
}

void window(Modeller& model, const Finishes& finishes, float width, int columns) {
    glazing(model, finishes, width, window_height_m, sill_m, columns);
    board(model, trim, width + 0.16f, 0.08f, 0.15f, 0, sill_m - 0.08f);
}

void shutters(Modeller& model, const Material& paint) {
    board(model, paint, 0.29f, window_height_m, 0.06f, 0.56f, sill_m).and_mirror_x();
    pane(model, palette::shaded(paint, 0.8f), 0.15f, 0.8f, 0.56f, sill_m + 0.1f, 0.07f).and_mirror_x();
}

void window_box(Modeller& model, const Material& paint, int seed) {
    board(model, paint, 0.95f, 0.22f, 0.3f, 0, sill_m - 0.24f);
    garden::flowers(model, 0, sill_m - 0.2f, 0.18f, 0.25f, seed, 1.8f);
}

void round_window(Modeller& model) {
    model.patch(trim, circle(0.37f, 12)).turn_x(90).at(0, 1.1f, 0.06f);
    model.patch(deep_glass, joined({{{0, 0}}, arc({0, 0}, 0.245f, 0, 90, 3)}))
        .at(0.025f, 0, 0.025f)
        .repeat_around_y(4)
        .turn_x(90)
        .at(0, 1.1f, 0.08f);
}

void bay_window(Modeller& model, const Finishes& finishes) {
    const Outline plan{{-0.92f, 0}, {-0.5f, 0.42f}, {0.5f, 0.42f}, {0.92f, 0}};
    model.plan(trim, plan, 1.65f + step_m).at(0, -step_m, 0).faceted();
    model.plan(finishes.roof, plan, 0.38f).scale(1.12f, 1, 1.3f).taper(0.55f, 0.05f).at(0, 1.65f, 0).faceted();
    Modeller light;
    glazing(light, finishes, 0.52f, window_height_m, sill_m - 0.1f, 1);
    for (const int side : {-1, 1}) {
        model.place(light, side * 0.25f, 0, 0.37f);
        model.place(light, side * 0.675f, 0, 0.175f, side * 45);
    }
}

void door(Modeller& model, const Material& paint) {
    board(model, trim, 1.02f, door_height_m + 0.1f, 0.07f, 0, 0);
    board(model, paint, 0.8f, door_height_m, 0.1f, 0, 0);
    pane(model, sky_glass, 0.46f, 0.32f, 0, 1.1f, 0.11f);
    pane(model, palette::shaded(paint, 0.78f), 0.2f, 0.6f, 0.14f, 0.2f, 0.11f).and_mirror_x();
    board(model, palette::gloss(palette::yellow), 0.08f, 0.08f, 0.16f, 0.29f, 0.88f);
    board(model, palette::lit(0xffdf9a, 0.8f, Lamp::Night), 0.13f, 0.2f, 0.14f, 0.66f, 1.2f);
    model.light(
        {.position = {0.4f, 1.4f, 1}, .colour = 0xffbc70, .strength = 2.4f, .range_m = 5.5f, .lamp = Lamp::Night});
}

/// A door with its step and its own little roof, which stands on columns if it reaches far.
void entrance(Modeller& model, const Finishes& finishes, float width, float reach) {
    constexpr float eaves = 1.86f;
    door(model, finishes.accent);
    jutting_roof(model, finishes, width, reach, eaves);
    model.block(palette::kerb, width - 0.1f, step_m, reach, 0).at(0, -step_m, reach / 2);
    if (reach > 0.7f) model.block(trim, 0.15f, eaves, 0.15f, 0).at(width / 2 - 0.24f, 0, reach - 0.24f).and_mirror_x();
}

void garage_door(Modeller& model, const Material& paint) {
    board(model, trim, 2.3f, 1.95f, 0.06f, 0, -step_m);
    board(model, palette::shaded(paint, 0.7f), 2, 1.78f, 0.07f, 0, -step_m);
    board(model, paint, 2.04f, 0.41f, 0.1f, 0, -step_m).repeat(4, 0, 0.46f, 0);
    pane(model, sky_glass, 0.34f, 0.2f, -0.69f, 1.3f, 0.11f).repeat(4, 0.46f, 0, 0);
}

void balcony(Modeller& model, const Finishes& finishes) {
    constexpr float reach = 0.7f;
    constexpr float half = 0.84f;
    glazing(model, finishes, 1.2f, 1.5f, 0.1f, 2);
    model.block(palette::wood, 2 * half + 0.14f, 0.14f, reach + 0.07f, 0).at(0, -0.04f, reach / 2);
    model.sweep(trim, rectangle(0.09f, 0.07f), {{-half, 0}, {-half, reach}, {half, reach}, {half, 0}}).at(0, 0.7f, 0);
    model.cylinder(trim, 0.04f, 0.6f, 3).at(-half, 0.1f, reach).repeat(7, half / 3, 0, 0);
    model.cylinder(trim, 0.04f, 0.6f, 3).at(half, 0.1f, 0.2f).repeat(2, 0, 0, 0.25f).and_mirror_x();
}

}  // namespace

Material window_pane(const Finishes& finishes, Material glass) {
    if (!finishes.is_lit) return glass;
    glass.glow = 0.36f;
    glass.lamp = Lamp::Night;
    glass.shading = Shading::Window;
    return glass;
}

void glazing(Modeller& model, const Finishes& finishes, float width, float height, float y, int columns) {
    constexpr float bar = 0.05f;
    const float step = (width - 2 * bar) / columns;
    const float row = (height - 2 * bar) / 2;
    board(model, trim, width, height, 0.07f, 0, y);
    // The upper panes are paler, as if they caught the sky.
    for (const int upper : {0, 1}) {
        pane(model, window_pane(finishes, upper == 1 ? sky_glass : deep_glass), step - bar, row - bar,
             (1 - columns) * step / 2, y + 1.5f * bar + upper * row, 0.08f)
            .repeat(columns, step, 0, 0);
    }
}

Modeller opening(char letter, const Finishes& finishes, int seed) {
    Modeller model;
    switch (letter) {
        case 'w': window(model, finishes, 0.9f, 2); break;
        case 'p': window(model, finishes, 1.55f, 3); break;
        case 's':
            window(model, finishes, 0.8f, 2);
            shutters(model, finishes.accent);
            break;
        case 'f':
            window(model, finishes, 0.9f, 2);
            window_box(model, finishes.accent, seed);
            break;
        case 'b': bay_window(model, finishes); break;
        case 'o': round_window(model); break;
        case 'D': entrance(model, finishes, 1.5f, 0.5f); break;
        case 'P': entrance(model, finishes, 2.1f, 1.05f); break;
        case 'G': garage_door(model, finishes.accent); break;
        case 'B': balcony(model, finishes); break;
        default: break;
    }
    return model;
}

}  // namespace yard::models::houses
