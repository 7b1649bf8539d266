#include "kits/town/models/garden/fences.h"

#include <array>

#include "kits/palette/palette.h"

namespace yard::models::garden {
namespace {

constexpr float panel_m = 2.4f;
constexpr float pier_m = 0.45f;
constexpr Material brick = palette::rough(0xcf8462);
constexpr Material paint = palette::satin(palette::white);

void pier(Modeller& model, float x, float height) {
    model.block(palette::paving, pier_m, 0.2f, pier_m, 0).at(x, 0, 0);
    model.block(brick, 0.37f, height - 0.2f, 0.37f, 0.03f).at(x, 0, 0);
    model.block(palette::kerb, pier_m, 0.1f, pier_m, 0).at(x, height - 0.22f, 0);
    model.block(palette::kerb, pier_m, 0.12f, pier_m, 0).taper(0.25f, 0.25f).at(x, height - 0.12f, 0).faceted();
}

/// Along X. A run that meets others at its ends leaves the corner piers to them.
Modeller run_of_panels(float length, float height, bool has_end_piers) {
    Modeller run;
    const float span = length - pier_m;
    const int panels = std::round(span / panel_m);
    const float step = span / panels;
    const float wall = height * 0.22f;
    run.block(brick, span, wall, 0.27f, 0);
    run.block(palette::kerb, span, 0.07f, 0.34f, 0).at(0, wall, 0);

    Modeller panel;
    pickets(panel, step - 0.4f, height - wall - 0.2f, 0.28f);
    for (int index = 0; index <= panels; ++index) {
        const float x = index * step - span / 2;
        if (has_end_piers || index % panels != 0) pier(run, x, height);
        if (index < panels) run.place(panel, x + step / 2, wall + 0.07f, 0);
    }
    return run;
}

}  // namespace

void pickets(Modeller& model, float length, float height, float spacing) {
    const int count = std::max(length / spacing, 1.0f);
    const float step = length / count;
    const float shoulder = height - 0.1f;
    // Two faces that lean together, with far fewer triangles than a board.
    Shape picket{
        .points = {
            {0.085f, shoulder, 0}, {0, height, 0}, {-0.085f, shoulder, 0}, {-0.085f, 0, 0.07f}, {0.085f, 0, 0.07f}}};
    picket.add_face(std::array{0U, 1U, 2U, 3U, 4U});
    model.add(paint, picket.and_mirror_z()).at((step - length) / 2, 0, 0).repeat(count, step, 0, 0).faceted();
    model.box(paint, length + 0.04f, 0.08f, 0.05f, 0).at(0, height * 0.25f, 0).repeat(2, 0, height * 0.42f, 0);
}

void build_fence(Modeller& model, const maps::Asset& asset) {
    const std::vector<maps::Collider> boxes = maps::colliders_of(asset);
    for (const maps::Collider& box : boxes) {
        const bool along_z = box.size.z > box.size.x;
        const Modeller run = run_of_panels(std::max(box.size.x, box.size.z), box.size.y, along_z || boxes.size() == 1);
        model.place(run, box.centre.x, 0, box.centre.z, along_z ? 90 : 0);
    }
}

}  // namespace yard::models::garden
