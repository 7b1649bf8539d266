// verifier.h: checks a lap. What it loads as a level is the code of the rod that drove it. Rod has no boards.
#pragma once

#include "server/checker/verifier.h"

namespace yard::rod {

extern const checker::Verifier verifier;

}  // namespace yard::rod
