// address.h: the URI of a buffer or a picture, once JSON's escapes are out of it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace yard::gltf {

[[nodiscard]] inline bool is_data_uri(std::string_view uri) { return uri.starts_with("data:"); }

/// Nothing, unless it is base64.
[[nodiscard]] std::optional<std::string> bytes_of_data_uri(std::string_view uri);

/// A % that begins no escape stays as it is.
[[nodiscard]] std::string percent_decoded(std::string_view address);

/// With its %-escapes decoded and plain slashes between its steps. Nothing for a URL, or for what could lead out of
/// the model's folder. It may hold `#`, `?` or `%`, so whoever fetches it must escape it again.
[[nodiscard]] std::optional<std::string> side_file_path(std::string_view uri);

}  // namespace yard::gltf
