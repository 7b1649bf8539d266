// content_type.h: the media type of a file, from its extension.
#pragma once

#include <string_view>

namespace yard::server {

/// The text is static. An unknown extension gives application/octet-stream.
[[nodiscard]] std::string_view content_type_of(std::string_view file_name);

}  // namespace yard::server
