// file_response.h: sends a file in the coding that the client prefers, unless the client already has it.
#pragma once

#include <cstdint>

#include "server/http/message.h"
#include "server/http/site.h"

namespace yard::server {

enum class Caching : std::uint8_t {
    Revalidate,  ///< The client asks each time, and gets 304 while nothing has changed.
    Forever,     ///< For a file whose name changes with its content.
    Never,       ///< For a page that only some may see.
};

/// With the tag by which a client later says that it has these bytes.
[[nodiscard]] Variant make_variant(std::string_view encoding, std::string bytes);

/// Whether the client would take a file in this coding.
[[nodiscard]] bool accepts(const Headers& request_headers, std::string_view encoding);

[[nodiscard]] Response file_response(const SiteFile& file, Caching caching, const Headers& request_headers);

}  // namespace yard::server
