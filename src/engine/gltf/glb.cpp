#include "engine/gltf/glb.h"

#include <cstdint>
#include <cstring>

#include "engine/core/text.h"
#include "engine/gltf/absent_files.h"

namespace yard::gltf {
namespace {

constexpr std::string_view magic = "glTF";
constexpr std::string_view json_tag = "JSON";
constexpr std::string_view binary_tag{"BIN\0", 4};
constexpr std::uint32_t glb_version = 2;
constexpr std::size_t header_size = 12;
constexpr std::size_t chunk_header_size = 8;

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, &bytes[offset], sizeof word);
    return word;
}

std::uint32_t padded_size(std::string_view chunk) { return (chunk.size() + 3) / 4 * 4; }

void append_chunk(std::string& bytes, std::string_view tag, std::string_view chunk, char padding) {
    append_raw(bytes, padded_size(chunk));
    bytes.append(tag).append(chunk).append(padded_size(chunk) - chunk.size(), padding);
}

}  // namespace

Result<Chunks> split_glb(std::string_view bytes) {
    if (is_lfs_pointer(bytes)) return failure(printed("The model's file %s.", only_lfs_pointer));
    if (!bytes.starts_with(magic)) return Chunks{bytes};
    if (bytes.size() < header_size) return failure("The GLB file is cut short in its header.");
    if (word_at(bytes, 4) != glb_version) {
        return failure(printed("The GLB file is of version %u, and only version 2 can be read.", word_at(bytes, 4)));
    }
    const std::size_t size = word_at(bytes, 8);
    if (size > bytes.size()) {
        return failure(printed("The GLB file is cut short: it has %zu of its %zu bytes.", bytes.size(), size));
    }

    Chunks chunks;
    for (std::size_t at = header_size; at < size;) {
        if (size - at < chunk_header_size || word_at(bytes, at) > size - at - chunk_header_size) {
            return failure("The GLB file is cut short in one of its chunks.");
        }
        const std::string_view tag = bytes.substr(at + 4, 4);
        const std::string_view chunk = bytes.substr(at + chunk_header_size, word_at(bytes, at));
        if (tag == json_tag) chunks.json = chunk;
        if (tag == binary_tag) chunks.binary = chunk;
        at += chunk_header_size + chunk.size();
    }
    if (chunks.json.empty()) return failure("The GLB file has no JSON chunk.");
    return chunks;
}

std::string join_glb(Chunks chunks) {
    const std::uint32_t size =
        header_size + 2 * chunk_header_size + padded_size(chunks.json) + padded_size(chunks.binary);
    std::string bytes(magic);
    bytes.reserve(size);
    append_raw(bytes, glb_version, size);
    append_chunk(bytes, json_tag, chunks.json, ' ');
    append_chunk(bytes, binary_tag, chunks.binary, '\0');
    return bytes;
}

}  // namespace yard::gltf
