// router.h: decides the response to a request. A pure function: no socket, clock or file system.
#pragma once

#include "server/message.h"
#include "server/site.h"

namespace yard::server {

/// The target may begin with the site's sub-path or not, since a reverse proxy may strip it. A redirect always
/// names one of the site's own pages, under the sub-path.
[[nodiscard]] Response route(const Site& site, const Request& request);

}  // namespace yard::server
