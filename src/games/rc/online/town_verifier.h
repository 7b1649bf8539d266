// town_verifier.h: loads a map that a party's leader brings, and refuses one that would slow the server's other rooms.
#pragma once

#include "server/checker/verifier.h"

namespace yard::rc {

/// It has no boards, and runs nothing.
extern const checker::Verifier town_verifier;

}  // namespace yard::rc
