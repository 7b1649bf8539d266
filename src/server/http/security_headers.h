// security_headers.h: the headers that every response carries, errors included.
#pragma once

#include <span>
#include <string>

#include "server/http/message.h"

namespace yard::server {

/// `frame_ancestors` are sources from parse_frame_ancestor(). With none, no page may frame the site.
[[nodiscard]] Headers security_headers(std::span<const std::string> frame_ancestors);

}  // namespace yard::server
