// saves_routes.h: the saves that a signed-in player keeps on the server. Their browsers merge them; it never reads
// them.
#pragma once

#include "server/auth/guard.h"

namespace yard::auth {

/// They refer to all three arguments.
[[nodiscard]] std::vector<server::Route> saves_routes(storage::SavesStore& store, const Context& context,
                                                      const Guard& guard);

}  // namespace yard::auth
