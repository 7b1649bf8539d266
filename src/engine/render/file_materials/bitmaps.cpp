#include "engine/render/file_materials/bitmaps.h"

#include <unordered_map>

namespace yard::gl {
namespace {

struct KeptBitmap {
    std::weak_ptr<const Picture> source;
    std::unique_ptr<Bitmap> bitmap;
};

std::unordered_map<const Picture*, KeptBitmap> kept_bitmaps;

}  // namespace

void keep_bitmap(const std::shared_ptr<const Picture>& picture, std::unique_ptr<Bitmap> bitmap) {
    kept_bitmaps[picture.get()] = {picture, std::move(bitmap)};
}

const Bitmap* bitmap_of(const Picture* picture) {
    const auto found = kept_bitmaps.find(picture);
    return found == kept_bitmaps.end() ? nullptr : found->second.bitmap.get();
}

void drop_unused_bitmaps() {
    std::erase_if(kept_bitmaps, [](const auto& kept) { return kept.second.source.expired(); });
}

}  // namespace yard::gl
