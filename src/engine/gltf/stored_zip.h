// stored_zip.h: a zip of files as they are, each at a multiple of 64 bytes, so that a reader can map it into memory.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace yard::gltf {

struct ZipEntry {
    std::string_view path;
    std::string_view bytes;
};

[[nodiscard]] std::string stored_zip(std::span<const ZipEntry> entries);

}  // namespace yard::gltf
