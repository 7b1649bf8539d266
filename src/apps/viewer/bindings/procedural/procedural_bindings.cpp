// Opens an exhibit whose model is made in code.
#include "apps/viewer/models/procedural.h"
#include "engine/bindings/js.h"
#include "engine/exhibit/model_check.h"
#include "engine/exhibit/viewer.h"

namespace yard::exhibit {
namespace {

Result<Viewer> open_viewer(const std::string& sidecar_text) {
    Checked<Sidecar> sidecar = read_sidecar(sidecar_text);
    if (!sidecar) return broken_exhibit("sidecar", sidecar.error());
    const Result<Model> model = viewer::procedural_model(sidecar->procedural_name().value_or(""));
    const Problems faults = model ? model_errors(*model, *sidecar) : Problems{model.error()};
    if (!faults.empty()) return broken_exhibit("sidecar", faults);
    return Viewer(std::move(*sidecar), *model);
}

}  // namespace

EMSCRIPTEN_BINDINGS(procedural_viewer) { emscripten::function("openViewer(sidecar)", js::adapt<open_viewer>); }

}  // namespace yard::exhibit
