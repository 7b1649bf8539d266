// Opens an exhibit whose model is a file, and reads what its page says of it.
#include "engine/bindings/js.h"
#include "engine/exhibit/model_check.h"
#include "engine/exhibit/page_text.h"
#include "engine/exhibit/viewer.h"
#include "engine/gltf/loaded_model.h"

namespace yard::exhibit {
namespace {

Result<Viewer> open_viewer(const std::string& sidecar_text, const gltf::LoadedModel& loaded) {
    Checked<Sidecar> sidecar = read_sidecar(sidecar_text);
    if (!sidecar) return broken_exhibit("sidecar", sidecar.error());
    const Problems faults = model_errors(loaded.model, *sidecar);
    if (!faults.empty()) return broken_exhibit("sidecar", faults);
    return Viewer(std::move(*sidecar), loaded.model);
}

Result<PageText> page_text_of(const std::string& text) {
    Checked<PageText> page = read_page_text(text);
    if (!page) return broken_exhibit("page text", page.error());
    return std::move(*page);
}

}  // namespace

EMSCRIPTEN_BINDINGS(file_viewer) {
    emscripten::function(
        "openViewer(sidecar, model)", +[](const std::string& sidecar, const gltf::LoadedModel& model) {
            return js::to_wire(open_viewer(sidecar, model));
        });
    emscripten::function("readPageText(text)", js::adapt<page_text_of>);
}

}  // namespace yard::exhibit
