// bitmaps.h: the pictures that the browser has decoded. They outlast a renderer, so one that is made after a lost
// context uploads them again.
#pragma once

#include "engine/geometry/file_material.h"

namespace yard::gl {

class Bitmap {
public:
    virtual ~Bitmap() = default;
    [[nodiscard]] virtual glm::ivec2 size() const = 0;
    /// Into the texture that is bound, which has its size.
    virtual void upload() const = 0;
};

/// For as long as the picture lasts.
void keep_bitmap(const std::shared_ptr<const Picture>& picture, std::unique_ptr<Bitmap> bitmap);
/// Null if it has not been decoded.
[[nodiscard]] const Bitmap* bitmap_of(const Picture* picture);
void drop_unused_bitmaps();

}  // namespace yard::gl
