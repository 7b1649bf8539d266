// base64.h: bytes as text, in a data: address or a page.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace yard::gltf {

void append_base64(std::string& text, std::string_view bytes);
/// White space is skipped, and padding is optional.
[[nodiscard]] std::optional<std::string> from_base64(std::string_view text);

}  // namespace yard::gltf
