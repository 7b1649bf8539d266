#include "engine/geometry/model.h"

#include "engine/core/bytes.h"

namespace yard {
namespace {

template <class Element>
void write_array(ByteWriter& out, const std::vector<Element>& elements) {
    out.text({reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(Element)});
}

template <class Element>
std::vector<Element> read_array(ByteReader& in) {
    const std::string_view bytes = in.text();
    std::vector<Element> elements(bytes.size() / sizeof(Element));
    std::ranges::copy(bytes.substr(0, elements.size() * sizeof(Element)), reinterpret_cast<char*>(elements.data()));
    return elements;
}

Model::Piece read_piece(ByteReader& in) {
    auto mesh = std::make_shared<Mesh>(Mesh{read_array<Vertex>(in), read_array<std::uint32_t>(in)});
    for (const Vertex& vertex : mesh->vertices) mesh->bounds.include(vertex.position);
    mesh->lights = read_array<Light>(in);
    mesh->texture_coordinates = read_array<Vec2>(in);
    if (!mesh->texture_coordinates.empty()) {
        mesh->texture =
            std::make_shared<Texture>(Texture{{in.varint(), in.varint()}, read_array<std::array<std::uint8_t, 4>>(in)});
    }
    Model::Piece piece{std::move(mesh)};
    for (int axis = 0; axis < 3; ++axis) piece.pose.position[axis] = in.f32();
    for (int axis = 0; axis < 4; ++axis) piece.pose.rotation[axis] = in.f32();
    for (float* value : {&piece.opacity, &piece.spin, &piece.spin_delay_s, &piece.rgb}) *value = in.f32();
    return piece;
}

void write_piece(ByteWriter& out, const Model::Piece& piece) {
    write_array(out, piece.mesh->vertices);
    write_array(out, piece.mesh->indices);
    write_array(out, piece.mesh->lights);
    write_array(out, piece.mesh->texture_coordinates);
    if (const auto& texture = piece.mesh->texture) {
        for (const int side : {texture->size.x, texture->size.y}) out.varint(side);
        write_array(out, texture->texels);
    }
    out.vec3(piece.pose.position);
    for (int axis = 0; axis < 4; ++axis) out.f32(piece.pose.rotation[axis]);
    for (const float value : {piece.opacity, piece.spin, piece.spin_delay_s, piece.rgb}) out.f32(value);
}

}  // namespace

void Model::Piece::add_to(Bounds& box) const {
    if (pose.rotation == Pose().rotation && !mesh->vertices.empty())
        return box.include({mesh->bounds.min + pose.position, mesh->bounds.max + pose.position});
    for (const Vertex& vertex : mesh->vertices) box.include(pose.to_world(vertex.position));
}

std::size_t Model::triangle_count() const {
    std::size_t count = 0;
    for (const Node& node : nodes) {
        for (const Piece& piece : node.pieces) count += piece.mesh->indices.size() / 3;
    }
    return count;
}

std::string pack(const Model& model) {
    ByteWriter out;
    out.varint(model.nodes.size());
    for (const Model::Node& node : model.nodes) {
        out.text(node.name);
        out.varint(node.parent ? *node.parent + 1 : 0);
        out.varint(node.pieces.size());
        for (const Model::Piece& piece : node.pieces) write_piece(out, piece);
    }
    return out.bytes();
}

Model unpack_model(std::string_view bytes) {
    ByteReader in(bytes);
    Model model{std::vector<Model::Node>(in.varint())};
    for (Model::Node& node : model.nodes) {
        node.name = in.text();
        if (const std::uint32_t parent = in.varint(); parent > 0) node.parent = parent - 1;
        for (std::uint32_t left = in.varint(); left > 0; --left) node.pieces.push_back(read_piece(in));
    }
    return model;
}

}  // namespace yard
