// What the rules' module hands to the viewer's.
#include <emscripten/bind.h>

#include "engine/exhibit/look.h"

namespace yard::exhibit {

EMSCRIPTEN_BINDINGS(look) {
    emscripten::value_object<Look>("Look")
        .field("explode", &Look::explode)
        .field("xray", &Look::xray)
        .field("selected", &Look::selected)
        .field("highlighted", &Look::highlighted)
        .field("isIsolated", &Look::is_isolated)
        .field("hiddenGroups", &Look::hidden_groups);
}

}  // namespace yard::exhibit
