// verifier.h: RC's boards, as the server sees them.
#pragma once

#include "server/checker/verifier.h"

namespace yard::rc {

extern const checker::Verifier verifier;

}  // namespace yard::rc
