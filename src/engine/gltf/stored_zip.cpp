#include "engine/gltf/stored_zip.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/gltf/glb.h"

namespace yard::gltf {
namespace {

std::uint32_t crc32_of(std::string_view bytes) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> remainders{};
        for (std::uint32_t byte = 0; std::uint32_t& remainder : remainders) {
            remainder = byte++;
            for (int bit = 0; bit < 8; ++bit) remainder = (remainder >> 1U) ^ ((remainder & 1U) * 0xedb88320U);
        }
        return remainders;
    }();
    std::uint32_t crc = UINT32_MAX;
    for (const unsigned char byte : bytes) crc = table[(crc ^ byte) & 0xffU] ^ (crc >> 8U);
    return ~crc;
}

}  // namespace

std::string stored_zip(std::span<const ZipEntry> entries) {
    using U16 = std::uint16_t;
    using U32 = std::uint32_t;
    constexpr U16 version = 10;
    constexpr U16 has_utf8_path = 0x800;
    constexpr U16 first_of_january_1980 = 0x21;
    constexpr U16 padding_field = 0x1986;  // The one that USD's own tools write.
    constexpr std::size_t alignment = 64;
    constexpr std::size_t room_for_headers = 256;

    std::size_t capacity = 0;
    for (const auto& [path, bytes] : entries) capacity += bytes.size() + 2 * path.size() + room_for_headers;
    std::string zip;
    zip.reserve(capacity);
    std::string directory;
    for (const auto& [path, bytes] : entries) {
        // Both headers hold these: flags, method, time, date, checksum, both sizes and the path's.
        const U32 size = bytes.size();
        const bool is_ascii = std::ranges::all_of(path, [](unsigned char byte) { return byte < 0x80; });
        std::string facts;
        append_raw(facts, version, is_ascii ? U16{0} : has_utf8_path, U16{0}, U16{0}, first_of_january_1980,
                   crc32_of(bytes), size, size, static_cast<U16>(path.size()));

        directory += "PK\1\2";
        append_raw(directory, version);
        directory.append(facts).append(12, '\0');  // No extra field, comment or attributes.
        append_raw(directory, static_cast<U32>(zip.size()));
        directory += path;

        zip.append("PK\3\4").append(facts);
        const U16 padding = (alignment - (zip.size() + path.size() + 3 * sizeof(U16)) % alignment) % alignment;
        append_raw(zip, static_cast<U16>(padding + 2 * sizeof(U16)));
        zip += path;
        append_raw(zip, padding_field, padding);
        zip.append(padding, '\0').append(bytes);
    }

    const U32 directory_offset = zip.size();
    const U16 count = entries.size();
    zip.append(directory).append("PK\5\6");
    append_raw(zip, U16{0}, U16{0}, count, count, static_cast<U32>(directory.size()), directory_offset, U16{0});
    return zip;
}

}  // namespace yard::gltf
