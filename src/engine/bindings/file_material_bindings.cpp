// A module that links this draws file materials, once the page has decoded their pictures.
#include <unordered_set>

#include <emscripten/em_js.h>

#include "engine/bindings/js.h"
#include "engine/frame/picture_sizes.h"
#include "engine/gltf/loaded_model.h"
#include "engine/render/file_materials/bitmaps.h"
#include "engine/render/file_materials/file_meshes.h"
#include "engine/render/file_materials/progressive_renderer.h"

// clang-format off
EM_JS(void, upload_image_bitmap, (emscripten::EM_VAL bitmap), {
    GLctx.texSubImage2D(GLctx.TEXTURE_2D, 0, 0, 0, GLctx.RGBA, GLctx.UNSIGNED_BYTE, Emval.toValue(bitmap));
})
// clang-format on

namespace yard {
namespace {

using ImageBitmap = js::Typed<"ImageBitmap">;

class BrowserBitmap final : public gl::Bitmap {
public:
    explicit BrowserBitmap(ImageBitmap bitmap) : bitmap_(std::move(bitmap)) {}
    ~BrowserBitmap() override { bitmap_.call<void>("close"); }

    [[nodiscard]] glm::ivec2 size() const override { return {bitmap_["width"].as<int>(), bitmap_["height"].as<int>()}; }
    void upload() const override { upload_image_bitmap(bitmap_.as_handle()); }

private:
    ImageBitmap bitmap_;
};

struct EncodedPicture {
    js::Text name;
    js::Bytes bytes;
    bool must_shrink;
    int width, height;  ///< To decode it at.
};

/// Those of a model, each once.
class PictureList {
public:
    explicit PictureList(const gltf::LoadedModel& loaded) {
        gl::drop_unused_bitmaps();
        for (const Model::Node& node : loaded.model.nodes) {
            for (const Model::Piece& piece : node.pieces) {
                if (piece.mesh->file_material) add(*piece.mesh->file_material);
            }
        }
        sizes_ = decoded_sizes(sizes_);
    }

    [[nodiscard]] int count() const { return static_cast<int>(pictures_.size()); }

    [[nodiscard]] EncodedPicture at(int index) const {
        const Picture& picture = *pictures_[index];
        const glm::ivec2 size = sizes_[index];
        return {picture.name, js::copy_of(picture.bytes), size != picture.size, size.x, size.y};
    }

    void set_decoded(int index, ImageBitmap bitmap) {
        gl::keep_bitmap(pictures_[index], std::make_unique<BrowserBitmap>(std::move(bitmap)));
    }

private:
    void add(const FileMaterial& material) {
        for (const PictureMap* map : {&material.colour_map, &material.finish_map, &material.normal_map,
                                      &material.occlusion_map, &material.emission_map}) {
            if (!map->picture || !listed_.insert(map->picture.get()).second) continue;
            pictures_.push_back(map->picture);
            sizes_.push_back(map->picture->size);
        }
    }

    std::vector<std::shared_ptr<const Picture>> pictures_;
    std::vector<glm::ivec2> sizes_;
    std::unordered_set<const Picture*> listed_;
};

}  // namespace

std::unique_ptr<Renderer> make_renderer(const std::string& canvas_selector, Quality /*quality*/,
                                        bool has_float_targets) {
    return gl::make_progressive_renderer(canvas_selector, has_float_targets);
}

EMSCRIPTEN_BINDINGS(file_materials) {
    gl::FileMeshes::make = gl::make_file_meshes;
    emscripten::class_<PictureList>("PictureList")
        .constructor<const gltf::LoadedModel&>()
        .function("count", &PictureList::count)
        .function("at(index)", js::adapt<&PictureList::at>)
        .function("setDecoded(index, bitmap)", js::adapt<&PictureList::set_decoded>);
}

}  // namespace yard
