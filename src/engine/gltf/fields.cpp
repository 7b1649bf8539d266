#include "engine/gltf/fields.h"

#include <climits>
#include <cstring>

#include "engine/core/json.h"

namespace yard::gltf {

std::string text_of(const char* escaped) {
    std::string text = escaped == nullptr ? "" : escaped;
    if (!text.contains('\\')) return text;
    // cgltf's decoder splits surrogate pairs, so it gets only what is too long for ours, such as a data: URI.
    if (const auto quoted = json::parse('"' + text + '"')) {
        std::string fault;
        return std::string(json::Field(**quoted, fault).string());
    }
    text.resize(cgltf_decode_string(text.data()));
    return text;
}

std::string shared_name_of(const char* escaped) {
    constexpr std::size_t max_size = 4096;
    return escaped != nullptr && strnlen(escaped, max_size) < max_size ? text_of(escaped) : "";
}

std::string_view extension_in(std::span<const cgltf_extension> extensions, std::string_view name) {
    const auto found = std::ranges::find(extensions, name, &cgltf_extension::name);
    return found == extensions.end() ? "" : found->data;
}

std::optional<std::size_t> index_in(std::string_view json, std::size_t count, std::string_view key,
                                    std::string_view inner_key) {
    constexpr std::size_t max_size = 4096;  // It is parsed again for every key.
    if (json.empty() || json.size() > max_size) return std::nullopt;
    const auto parsed = json::parse(json);
    if (!parsed) return std::nullopt;
    std::string fault;
    const json::Field outer = json::Field(**parsed, fault)[key];
    const std::size_t index = (inner_key.empty() ? outer : outer[inner_key]).whole(0, INT_MAX);
    return fault.empty() && index < count ? std::optional(index) : std::nullopt;
}

}  // namespace yard::gltf
