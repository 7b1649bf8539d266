#include <zlib.h>

#include "engine/gltf/glb.h"
#include "engine/studio/files/zip.h"

namespace yard::studio {

std::string zip_of(std::span<const File> files) {
    using gltf::append_raw;
    using U16 = std::uint16_t;
    using U32 = std::uint32_t;
    constexpr U16 version = 10;
    constexpr U16 has_utf8_name = 0x800;
    constexpr U16 first_of_january_1980 = 0x21;

    std::string zip;
    std::string directory;
    for (const auto& [path, bytes] : files) {
        const U32 checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
        const U32 size = bytes.size();
        // Both headers hold these. The zeros are the method, the time and the size of the extra fields.
        std::string facts;
        append_raw(facts, version, has_utf8_name, U16{0}, U16{0}, first_of_january_1980, checksum, size, size,
                   static_cast<U16>(path.size()), U16{0});
        append_raw(directory += "PK\1\2", version);
        directory.append(facts).append(10, '\0');  // No comment or attributes.
        append_raw(directory, static_cast<U32>(zip.size()));
        directory += path;
        zip.append("PK\3\4").append(facts).append(path).append(bytes);
    }
    const U32 directory_offset = zip.size();
    const U16 count = files.size();
    zip.append(directory).append("PK\5\6");
    append_raw(zip, U32{0}, count, count, static_cast<U32>(directory.size()), directory_offset, U16{0});
    return zip;
}

}  // namespace yard::studio
