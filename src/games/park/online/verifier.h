// verifier.h: Park's boards and its library of maps, as the server sees them.
#pragma once

#include "server/checker/verifier.h"

namespace yard::park {

extern const checker::Verifier verifier;
extern const checker::MapLibrary map_library;

}  // namespace yard::park
