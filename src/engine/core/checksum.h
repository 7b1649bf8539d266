// checksum.h: the hash at the end of a save or a replay, which detects damage.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/bytes.h"

namespace yard {

inline constexpr std::size_t checksum_bytes = 8;

[[nodiscard]] inline std::string with_checksum(std::string_view content) {
    ByteWriter file;
    file.raw(content);
    file.u64(hash_bytes(content));
    return file.bytes();
}

/// Nothing if the file is damaged or cut short.
[[nodiscard]] inline std::optional<std::string_view> without_checksum(std::string_view file) {
    if (file.size() < checksum_bytes) return std::nullopt;
    const std::string_view content = file.substr(0, file.size() - checksum_bytes);
    if (ByteReader(file.substr(content.size())).u64() != hash_bytes(content)) return std::nullopt;
    return content;
}

}  // namespace yard
