// pictures.h: finds the picture of each of a file's textures, and names those that cannot be drawn.
#pragma once

#include "engine/geometry/file_material.h"
#include "engine/gltf/document.h"
#include "engine/gltf/omissions.h"

namespace yard::gltf {

/// Adds the side files from which the texture could be drawn.
[[nodiscard]] Result<void> list_picture_files(Document& document, const cgltf_texture& texture);

/// Reads each picture once, when it is first asked for.
class PictureReader {
public:
    /// The document must be loaded.
    PictureReader(const Document& document, Omissions& omissions)
        : document_(document), omissions_(omissions), pictures_(document->images_count) {}

    /// Null if it is left out.
    [[nodiscard]] std::shared_ptr<const Picture> picture_of(const cgltf_texture& texture);

private:
    /// A failure is the end of a sentence about the picture.
    using Outcome = Result<std::shared_ptr<const Picture>>;

    [[nodiscard]] Outcome read(const cgltf_image& image);
    [[nodiscard]] Outcome admit(const cgltf_image& image, std::string_view bytes);
    [[nodiscard]] std::string name_of(const cgltf_image& image) const;
    void omit(const cgltf_image& image, const std::string& cause);

    const Document& document_;
    Omissions& omissions_;
    std::vector<Outcome> pictures_;  ///< By image. Null until it is asked for.
    std::size_t total_bytes_ = 0;
    std::size_t total_pixels_ = 0;
};

}  // namespace yard::gltf
