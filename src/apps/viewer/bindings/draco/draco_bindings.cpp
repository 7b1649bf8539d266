// Draco's decoder alone. The reader's module calls it, and only for a file that needs it.
#include "engine/bindings/js.h"
#include "engine/draco/decoder.h"

namespace yard {
namespace {

Result<js::Bytes> decode_mesh(const js::Typed<"Uint8Array">& bytes, std::size_t triangle_limit) {
    const Result<gltf::DracoMesh> mesh = decode_draco(bytes.as<std::string>(), triangle_limit);
    if (!mesh) return failure(mesh.error());
    return js::copy_of(gltf::pack(*mesh));
}

}  // namespace

EMSCRIPTEN_BINDINGS(draco) { emscripten::function("decodeMesh(bytes, triangleLimit)", js::adapt<decode_mesh>); }

}  // namespace yard
