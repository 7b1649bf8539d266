#include "engine/gltf/address.h"

#include <algorithm>

#include "engine/core/scanning.h"
#include "engine/gltf/base64.h"

namespace yard::gltf {

std::string percent_decoded(std::string_view address) {
    std::string path;
    while (!address.empty()) {
        const bool may_escape = address.size() >= 3 && address.front() == '%';
        const auto byte = may_escape ? parse_number<unsigned char>(address.substr(1, 2), 16) : std::nullopt;
        path += byte ? static_cast<char>(*byte) : address.front();
        address.remove_prefix(byte ? 3 : 1);
    }
    return path;
}

std::optional<std::string> bytes_of_data_uri(std::string_view uri) {
    const std::size_t comma = uri.find(',');
    if (comma == std::string_view::npos || !uri.substr(0, comma).ends_with(";base64")) return std::nullopt;
    return from_base64(uri.substr(comma + 1));
}

std::optional<std::string> side_file_path(std::string_view uri) {
    std::string text = percent_decoded(uri);
    std::ranges::replace(text, '\\', '/');
    // Should a path ever be taken for an address, browsers trim its spaces and decode it once more.
    const auto is_special = [](unsigned char byte) { return byte < ' ' || byte == ':'; };
    if (std::ranges::any_of(text, is_special) || text != percent_decoded(text) || text.starts_with('/')) {
        return std::nullopt;
    }
    std::string path;
    for (std::size_t start = 0; start < text.size();) {
        const std::string_view step = std::string_view(text).substr(start, text.find('/', start) - start);
        start += step.size() + 1;
        if (step.starts_with("..")) return std::nullopt;
        if (!step.empty() && step != ".") path.append(path.empty() ? "" : "/").append(step);
    }
    if (path.empty() || path.starts_with(' ')) return std::nullopt;
    return path;
}

}  // namespace yard::gltf
