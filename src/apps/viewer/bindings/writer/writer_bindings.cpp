// Writes model files. A model comes packed, as a viewer's module gives it.
#include "engine/bindings/js.h"
#include "engine/gltf/export_pictures.h"
#include "engine/gltf/loaded_model.h"
#include "engine/gltf/writer.h"

namespace yard::gltf {
namespace {

using InputBytes = js::Typed<"Uint8Array">;

/// For the browser to convert.
struct WebpPicture {
    std::string name;
    js::Bytes bytes;
    std::string wanted_type;
};

Model unpacked(const InputBytes& packed) { return unpack_loaded(packed.as<std::string>()).model; }

js::Array<WebpPicture> webp_pictures(const InputBytes& packed) {
    return js::array_of(webp_pictures_of(unpacked(packed)), [](const PictureHandle& picture) {
        return WebpPicture{picture->name, js::copy_of(picture->bytes), media_type_of(format_to_replace(*picture))};
    });
}

Result<js::Bytes> glb_of(const InputBytes& packed, bool is_for_ar) {
    const Model model = unpacked(packed);
    return (is_for_ar ? write_ar_glb(model) : write_glb(model)).transform(js::copy_of);
}

Result<js::Bytes> usdz_of(const InputBytes& packed, bool is_for_ar, const js::Array<InputBytes>& converted_pictures) {
    std::vector<std::string> converted;
    for (const emscripten::val& file : converted_pictures) converted.push_back(file.as<std::string>());
    const Model model = with_converted_pictures(unpacked(packed), std::move(converted));
    // A download's shapes are held to the limit too, since as text they are so large. Its pictures are not.
    return write_usdz(model, max_ar_usdz_bytes + (is_for_ar ? 0 : picture_bytes_of(model))).transform(js::copy_of);
}

}  // namespace

EMSCRIPTEN_BINDINGS(model_writer) {
    emscripten::function("webpPicturesOf(packed)", js::adapt<webp_pictures>);
    emscripten::function("writeGlb(packed, forAr)", js::adapt<glb_of>);
    emscripten::function("writeUsdz(packed, forAr, convertedPictures)", js::adapt<usdz_of>);
}

}  // namespace yard::gltf
