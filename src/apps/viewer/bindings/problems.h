// problems.h: the message that a visitor sees when an exhibit is broken.
#pragma once

#include "engine/core/result.h"
#include "engine/core/text.h"
#include "engine/exhibit/problems.h"

namespace yard::exhibit {

/// Names only the first problem; `tinkeryard exhibit check` lists them all.
inline std::unexpected<std::string> broken_exhibit(const char* file, const Problems& problems) {
    return failure(printed("The exhibit’s %s is broken: %s", file, problems.front().c_str()));
}

}  // namespace yard::exhibit
