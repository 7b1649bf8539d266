// What the rules' module hands to the viewer's.
#include <emscripten/bind.h>

#include "engine/exhibit/view_state.h"

namespace yard::exhibit {

EMSCRIPTEN_BINDINGS(view_state) {
    emscripten::value_object<ViewState>("ViewState")
        .field("explode", &ViewState::explode)
        .field("xray", &ViewState::xray)
        .field("selected", &ViewState::selected)
        .field("highlighted", &ViewState::highlighted)
        .field("isIsolated", &ViewState::is_isolated)
        .field("hiddenGroups", &ViewState::hidden_groups);
}

}  // namespace yard::exhibit
