// Model files in and out. Models come and go packed, as the viewer's module takes and gives them.
#include "engine/bindings/js.h"
#include "engine/gltf/reader.h"
#include "engine/gltf/writer.h"

namespace yard::gltf {
namespace {

using InputBytes = js::Typed<"Uint8Array">;

/// One byte past the limit is enough for the reader to refuse a file of any size.
std::string copy_in(const emscripten::val& bytes, std::size_t bytes_so_far = 0) {
    return bytes.call<emscripten::val>("subarray", 0, max_model_bytes + 1 - bytes_so_far).as<std::string>();
}

/// None for a file that is refused: reading it gives the reason.
js::Array<js::Text> side_file_names(const InputBytes& bytes) {
    return js::array_of(needs_of(copy_in(bytes)).value_or(Needs()).side_files);
}

/// For a viewer that draws no file materials, to which alpha would be rust.
std::string packed_plainly(LoadedModel loaded) {
    for (Model::Node& node : loaded.model.nodes) {
        for (Model::Piece& piece : node.pieces) {
            Mesh plain{piece.mesh->vertices, piece.mesh->indices};
            for (Vertex& vertex : plain.vertices) vertex.colour[3] = 0;
            piece.mesh = std::make_shared<Mesh>(std::move(plain));
        }
    }
    return pack(loaded.model);
}

Result<js::Bytes> read_model(const InputBytes& bytes, const js::Array<InputBytes>& side_files) {
    std::vector<std::optional<std::string>> contents;
    std::size_t size = 0;
    for (const emscripten::val& file : side_files) size += contents.emplace_back(copy_in(file, size))->size();
    return read(copy_in(bytes), contents).transform(packed_plainly).transform(js::copy_of);
}

Model unpacked(const InputBytes& packed) { return unpack_model(packed.as<std::string>()); }

Result<js::Bytes> glb_of(const InputBytes& packed, bool is_for_ar) {
    return write_glb(unpacked(packed), is_for_ar ? max_ar_glb_bytes : no_byte_limit).transform(js::copy_of);
}

Result<js::Bytes> usdz_of(const InputBytes& packed) {
    return write_usdz(unpacked(packed), max_ar_usdz_bytes).transform(js::copy_of);
}

}  // namespace

EMSCRIPTEN_BINDINGS(gltf) {
    emscripten::constant("maxModelBytes", max_model_bytes);
    emscripten::function("sideFilesOf(bytes)", js::adapt<side_file_names>);
    emscripten::function("readModel(bytes, sideFiles)", js::adapt<read_model>);
    emscripten::function("writeGlb(packed, forAr)", js::adapt<glb_of>);
    emscripten::function("writeUsdz(packed)", js::adapt<usdz_of>);
}

}  // namespace yard::gltf
