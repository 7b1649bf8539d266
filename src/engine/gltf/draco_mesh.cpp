#include "engine/gltf/draco_mesh.h"

#include "engine/core/bytes.h"

namespace yard::gltf {

std::string pack(const DracoMesh& mesh) {
    ByteWriter out;
    out.text(mesh.indices);
    for (const DracoMesh::Attribute& attribute : mesh.attributes) {
        out.varint(attribute.id);
        out.varint(std::to_underlying(attribute.type));
        out.varint(attribute.components);
        out.text(attribute.values);
    }
    return out.bytes();
}

DracoMesh unpack_draco_mesh(std::string_view bytes) {
    ByteReader in(bytes);
    DracoMesh mesh{std::string(in.text())};
    while (in.ok() && in.remaining() > 0) {
        mesh.attributes.push_back(
            {in.varint(), static_cast<ComponentType>(in.varint()), in.varint(), std::string(in.text())});
    }
    return mesh;
}

}  // namespace yard::gltf
