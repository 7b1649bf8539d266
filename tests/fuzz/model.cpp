// A model file. What is inside one is also tried alone, since a change of its length would spoil the file round it.
#include "engine/draco/decoder.h"
#include "engine/gltf/picture_header.h"
#include "engine/gltf/sample.h"
#include "target.h"

namespace yard::fuzz {
namespace {

using namespace gltf::test_files;

void check(const Mesh& mesh) {
    require(!mesh.indices.empty() && mesh.indices.size() % 3 == 0);
    require(std::ranges::max(mesh.indices) < mesh.vertices.size());
    require(is_finite(mesh.bounds.size()));
    require(mesh.file_material != nullptr);
    const PictureMap& map = mesh.file_material->colour_map;
    const std::vector<Vec2>& coordinates = map.coordinate_set == 0 ? mesh.texture_coordinates : mesh.second_coordinates;
    require(!map.picture || coordinates.size() == mesh.vertices.size());
}

/// Its buffer is in its text, whose length can therefore change.
std::string posed_and_instanced() {
    return R"({"asset":{"version":"2.0"},"nodes":[{"mesh":0,"skin":0,"weights":[0.5],"children":[1]},)"
           R"({"mesh":0,"extras":{"spin":1},"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}}}],)"
           R"("skins":[{"joints":[1,0]}],"meshes":[{"primitives":[{"mode":5,"material":0,"targets":[{"POSITION":0}],)"
           R"("attributes":{"POSITION":0,"TEXCOORD_0":0,"JOINTS_0":1,"WEIGHTS_0":1}},{"mode":2,"attributes":{"POSITION":0}}]}],)"
           R"("materials":[{"alphaMode":"BLEND","normalTexture":{"index":0}}],"images":[{"uri":"a%20b.webp"}],)"
           R"("textures":[{"extensions":{"EXT_texture_webp":{"source":0}}}],)"
           R"("accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"},)"
           R"({"componentType":5121,"count":4,"type":"VEC4","sparse":{"count":1,"values":{"bufferView":0},)"
           R"("indices":{"bufferView":0,"componentType":5121}}}],"bufferViews":[{"buffer":0,"byteLength":48}],)"
           R"("buffers":[{"byteLength":48,"uri":"data:;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAAAACAPwAAgD8AAAAA"}]})";
}

}  // namespace

bool feed(std::string_view bytes) {
    constexpr std::size_t quick_triangle_limit = 10'000;
    if (bytes.starts_with("DRACO")) return is_accepted(decode_draco(bytes, quick_triangle_limit));
    if (is_accepted(gltf::read_picture_header(bytes))) return true;

    const Result<gltf::LoadedModel> loaded = gltf::read(bytes, {}, decode_draco);
    if (!is_accepted(loaded)) return false;
    require(gltf::needs_of(bytes).has_value());
    require(loaded->mesh_names.size() == loaded->model.nodes.size());
    for (const Model::Node& node : gltf::unpack_loaded(gltf::pack(*loaded)).model.nodes) {
        for (const Model::Piece& piece : node.pieces) check(*piece.mesh);
    }
    return true;
}

std::vector<std::string> seeds() {
    const std::string sheets = draco_sheets();
    std::vector<std::string> all{gearbox(), sheets, Sample().textured(png()).glb(), posed_and_instanced()};
    const gltf::Chunks chunks = gltf::split_glb(sheets).value();
    const Json views = Json::parse(chunks.json)["bufferViews"];
    for (const Json& view : views) all.emplace_back(chunks.binary.substr(view["byteOffset"], view["byteLength"]));
    return all;
}

}  // namespace yard::fuzz
