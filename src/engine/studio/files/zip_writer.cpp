#include "engine/gltf/stored_zip.h"
#include "engine/studio/files/zip.h"

namespace yard::studio {

std::string zip_of(std::span<const File> files) {
    std::vector<gltf::ZipEntry> entries;
    for (const auto& [path, bytes] : files) entries.push_back({path, bytes});
    return gltf::stored_zip(entries);
}

}  // namespace yard::studio
