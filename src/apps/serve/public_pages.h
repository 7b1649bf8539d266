// public_pages.h: the pages that need no store, but depend on the site's address or on the request: the exhibits, for
// their link previews, and the PC's build game, for its spec sheet too.
#pragma once

#include "server/http/options.h"
#include "server/http/router.h"

namespace yard::serve {

/// One for each line of the site's _filled/paths.txt, if it has one. The site must outlive them.
[[nodiscard]] Result<std::vector<server::Route>> public_routes(const server::Options& options,
                                                               const server::Site& site);

}  // namespace yard::serve
