// Gets the graphics driver ready while a worker is still reading the model.
#include <emscripten/em_js.h>

#include "engine/bindings/js.h"
#include "engine/exhibit/viewer.h"
#include "engine/render/stage.h"

// clang-format off
EM_JS(bool, are_programs_linked, (), {
    const parallel = GLctx.getExtension("KHR_parallel_shader_compile");
    const isLinked = (program) => !program || GLctx.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR);
    return !parallel || GL.programs.every(isLinked);
})
// clang-format on

namespace yard::exhibit {
namespace {

/// A plain surface from a file, which is what most large models are made of.
Model stand_in() {
    auto mesh = std::make_shared<Mesh>();
    for (const Vec3 corner : {x_axis, y_axis, z_axis}) {
        mesh->indices.push_back(mesh->vertices.size());
        mesh->vertices.push_back({.position = corner, .normal = {0, INT16_MAX, 0}});
        mesh->bounds.include(corner);
    }
    mesh->file_material = std::make_shared<FileMaterial>();
    return {{{"part", {{std::move(mesh)}}}}};
}

/// Some shaders are compiled only when they are first used, and most drivers finish them only when they first draw.
void warm_up(Stage& stage) {
    const Viewer viewer({.parts = {{.name = "part", .nodes = {"part"}}}}, stand_in());
    stage.draw(viewer.scene(), std::array{viewer.view()}, 0);
}

}  // namespace

EMSCRIPTEN_BINDINGS(warm_up) {
    // Until they are, starting a stage that has been prepared would hold up the page.
    emscripten::function("areShadersCompiled", +[] { return are_programs_linked(); });
    emscripten::function("warmUp(stage)", &warm_up);
}

}  // namespace yard::exhibit
