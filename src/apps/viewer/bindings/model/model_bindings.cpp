// Reads model files, and hands what they hold from a worker's module to the page's.
#include "engine/bindings/bytes.h"
#include "engine/gltf/reader.h"

namespace yard::gltf {
namespace {

using FileBytes = js::Typed<"Uint8Array">;
using ModelHandle = js::Typed<"LoadedModel">;
using SideFiles = js::Typed<"readonly (Uint8Array | undefined)[]">;
using DracoModule =
    js::Typed<"{ decodeMesh(bytes: Uint8Array, triangleLimit: number): Uint8Array | string } | undefined">;

/// One byte past the limit is enough for the reader to refuse a file of any size.
std::string file_from(const emscripten::val& bytes, std::size_t bytes_so_far = 0) {
    return js::string_of(bytes, max_model_bytes + 1 - bytes_so_far);
}

ModelHandle handle_of(LoadedModel loaded) {
    return ModelHandle(emscripten::val(std::make_shared<LoadedModel>(std::move(loaded))));
}

Result<Needs> model_needs(const FileBytes& bytes) { return needs_of(file_from(bytes)); }

DracoDecoder decoder_in(const emscripten::val& module) {
    if (module.isUndefined()) return {};
    return [&](std::string_view bytes, std::size_t triangle_limit) -> Result<DracoMesh> {
        const auto mesh = module.call<emscripten::val>("decodeMesh", js::view_of(bytes), triangle_limit);
        if (mesh.isString()) return failure(mesh.as<std::string>());
        return unpack_draco_mesh(js::string_of(mesh));
    };
}

Result<ModelHandle> read_model(const FileBytes& bytes, const SideFiles& side_files, const DracoModule& draco) {
    std::vector<std::optional<std::string>> contents;
    std::size_t size = 0;
    for (const emscripten::val& file : side_files) {
        std::optional<std::string>& content = contents.emplace_back();
        if (!file.isUndefined()) size += content.emplace(file_from(file, size)).size();
    }
    Result<LoadedModel> loaded = read(file_from(bytes), contents, decoder_in(draco));
    if (!loaded) return failure(loaded.error());
    return handle_of(std::move(*loaded));
}

ModelHandle model_from(const FileBytes& packed) { return handle_of(unpack_loaded(js::string_of(packed))); }

}  // namespace

EMSCRIPTEN_BINDINGS(model) {
    js::require_type<js::Bytes>();
    emscripten::class_<LoadedModel>("LoadedModel")
        .smart_ptr<std::shared_ptr<LoadedModel>>("SharedLoadedModel")
        .function(
            "packed", +[](const LoadedModel& loaded) { return js::copy_of(pack(loaded)); })
        .function("omissions", +[](const LoadedModel& loaded) { return js::to_wire(loaded.omissions); });
    emscripten::constant("maxModelBytes", max_model_bytes);
    emscripten::function("needsOf(bytes)", js::adapt<model_needs>);
    emscripten::function("readModel(bytes, sideFiles, draco)", js::adapt<read_model>);
    emscripten::function("unpackModel(bytes)", js::adapt<model_from>);
}

}  // namespace yard::gltf
