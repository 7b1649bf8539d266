// Any exhibit in 3D. Each module that links this opens a Viewer from its own kind of model.
#include <array>

#include "engine/bindings/js.h"
#include "engine/exhibit/viewer.h"
#include "engine/gltf/loaded_model.h"
#include "engine/render/stage.h"

namespace yard::exhibit {
namespace {

/// Read-only state, for tests and bug reports.
struct Probe {
    float azimuth, polar, distance;
    Vec3 target;
    js::Array<Vec2> parts;  ///< Their centres, on the screen.
    unsigned triangles;     ///< Of the model alone.
};

void open_at(Viewer& viewer, const ViewState& state, const Display& display, bool flies_in,
             const std::string& saved_camera) {
    viewer.open_at(state, display, flies_in, parse_saved_camera(saved_camera));
}
std::string saved_camera_text(const Viewer& viewer) { return viewer.saved_camera().transform(text_of).value_or(""); }

void draw(const Viewer& viewer, Stage& stage, double frame_s) {
    stage.draw(viewer.scene(), std::array{viewer.view()}, frame_s);
}
void turn(Viewer& viewer, float x, float y) { viewer.turn({x, y}); }
int part_at(const Viewer& viewer, float x, float y) { return viewer.part_at({x, y}).value_or(-1); }
js::Bytes pack_for_export(const Viewer& viewer) {
    return js::copy_of(pack(gltf::LoadedModel{viewer.model_for_export()}));
}

Probe probe(const Viewer& viewer) {
    unsigned triangles = 0;
    for (const Node& node : viewer.nodes()) triangles += node.mesh->indices.size() / 3;
    std::size_t index = 0;
    const auto on_screen = [&](const Part& /*part*/) { return viewer.camera().to_screen(viewer.middle_of(index++)); };
    return {viewer.orbit().azimuth,
            viewer.orbit().polar,
            glm::length(viewer.camera().offset),
            viewer.orbit().target,
            js::array_of(viewer.sidecar().parts, on_screen),
            triangles};
}

}  // namespace

EMSCRIPTEN_BINDINGS(viewer) {
    emscripten::class_<Viewer>("Viewer")
        .function("openAt(state, display, fliesIn, savedCamera)", js::adapt<open_at>)
        .function("savedCamera", &saved_camera_text)
        .function("advance(elapsedSeconds, state, display)", js::adapt<&Viewer::advance>)
        .function("draw(stage, frameSeconds)", &draw)
        .function("setPower(isOn)", &Viewer::set_power)
        .function("turn(x, y)", &turn)
        .function("zoom(factor)", &Viewer::zoom)
        .function("resetView", &Viewer::reset_view)
        .function("partAt(x, y)", &part_at)
        .function("explode", &Viewer::explode)
        .function("packForExport", js::adapt<pack_for_export>)
        .function("probe", js::adapt<probe>);
}

}  // namespace yard::exhibit
