// What the PC's exhibit adds to the viewer: heat.
#include "engine/bindings/js.h"
#include "engine/exhibit/viewer.h"
#include "games/pc/view/heat_map.h"

namespace yard::pc {
namespace {

void show_heat_on(exhibit::Viewer& viewer, bool is_on) {
    viewer.set_overlays(is_on ? heat_overlays({}) : std::vector<ColourOverlay>());
}

}  // namespace

EMSCRIPTEN_BINDINGS(pc_viewer) { emscripten::function("showHeatOn(viewer, isOn)", &show_heat_on); }

}  // namespace yard::pc
