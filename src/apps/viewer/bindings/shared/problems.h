// problems.h: a broken exhibit, put to a visitor.
#pragma once

#include "engine/bindings/js.h"
#include "engine/exhibit/problems.h"

namespace yard::exhibit {

/// The first says enough; `tinkeryard exhibit check` lists them all.
inline emscripten::val complaint_about(const char* file, const Problems& problems) {
    return js::text(printed("The exhibit’s %s is broken: %s", file, problems.front().c_str()));
}

}  // namespace yard::exhibit
