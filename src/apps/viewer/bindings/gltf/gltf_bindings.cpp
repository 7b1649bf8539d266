// Model files in and out. Models come and go packed, as the viewer's module takes and gives them.
#include "engine/bindings/js.h"
#include "engine/gltf/reader.h"
#include "engine/gltf/writer.h"

namespace yard::gltf {
namespace {

using Given = js::Typed<"Uint8Array">;
using GivenFiles = js::Typed<"Uint8Array[]">;
using Names = js::Typed<"string[]">;
using BytesOrReason = js::Typed<"Uint8Array<ArrayBuffer> | string">;

/// One byte past the limit is enough for the reader to refuse a file of any size.
std::string copy_in(const emscripten::val& bytes, std::size_t bytes_so_far = 0) {
    return bytes.call<emscripten::val>("subarray", 0, max_model_bytes + 1 - bytes_so_far).as<std::string>();
}

BytesOrReason copy_out(const Result<std::string>& bytes) {
    return bytes ? js::copy_of(*bytes) : js::text(bytes.error());
}

/// None for a file that is refused: reading it gives the reason.
Names side_file_names(const Given& bytes) {
    return js::array_of(side_files_of(copy_in(bytes.value)).value_or(std::vector<std::string>{}));
}

BytesOrReason read_model(const Given& bytes, const GivenFiles& side_files) {
    std::vector<std::string> contents;
    std::size_t size = 0;
    for (const emscripten::val& file : side_files.value) size += contents.emplace_back(copy_in(file, size)).size();
    return copy_out(read(copy_in(bytes.value), contents).transform(pack));
}

Model unpacked(const Given& packed) { return unpack_model(packed.value.as<std::string>()); }

BytesOrReason glb_of(const Given& packed, bool is_for_ar) {
    return copy_out(write_glb(unpacked(packed), is_for_ar ? max_ar_glb_bytes : no_byte_limit));
}

BytesOrReason usdz_of(const Given& packed) { return copy_out(write_usdz(unpacked(packed), max_ar_usdz_bytes)); }

}  // namespace

EMSCRIPTEN_BINDINGS(gltf) {
    js::declare<Given, GivenFiles, Names, BytesOrReason>();

    emscripten::constant("maxModelBytes", max_model_bytes);
    emscripten::function("sideFilesOf(bytes)", &side_file_names);
    emscripten::function("readModel(bytes, sideFiles)", &read_model);
    emscripten::function("writeGlb(packed, forAr)", &glb_of);
    emscripten::function("writeUsdz(packed)", &usdz_of);
}

}  // namespace yard::gltf
