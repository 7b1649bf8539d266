// library_routes.h: the addresses for browsing the library, publishing a map and withdrawing it.
#pragma once

#include "server/auth/guard.h"
#include "server/boards/context.h"

namespace yard::boards {

/// They refer to both arguments.
[[nodiscard]] std::vector<server::Route> library_routes(const Context& context, const auth::Guard& guard);

}  // namespace yard::boards
