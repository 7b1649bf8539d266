// picture_header.h: what a picture's own bytes say that it is. Nothing is decoded.
#pragma once

#include "engine/core/result.h"
#include "engine/geometry/file_material.h"

namespace yard::gltf {

struct PictureHeader {
    Picture::Format format = Picture::Format::Png;
    glm::ivec2 size{0};
};

/// Empty if it is none that glTF or an extension allows. A file's name often says otherwise than its bytes.
[[nodiscard]] std::string_view media_type_of(std::string_view bytes);

/// Fails with the end of a sentence about the picture, such as "is cut short or damaged".
[[nodiscard]] Result<PictureHeader> read_picture_header(std::string_view bytes);

/// The end of that sentence for a format that cannot be drawn.
[[nodiscard]] inline std::string in_unsupported_format(std::string_view format) {
    return "is in the " + std::string(format) + " format, which is not supported";
}

}  // namespace yard::gltf
