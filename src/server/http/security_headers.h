// security_headers.h: the headers that every response carries, errors included.
#pragma once

#include <span>
#include <string>

#include "server/http/message.h"

namespace yard::server {

/// `frame_ancestors` are sources from parse_frame_ancestor(). With none, no page may frame the site.
[[nodiscard]] Headers security_headers(std::span<const std::string> frame_ancestors);

// Each takes the place of the Content-Security-Policy among those.

/// For a page that any site may show in a frame. Nothing in it may act for a player.
[[nodiscard]] Header embeddable_page_policy();
/// For a file that a stranger made. If it is opened as a page, it runs nothing and has no origin.
[[nodiscard]] Header inert_file_policy();

}  // namespace yard::server
