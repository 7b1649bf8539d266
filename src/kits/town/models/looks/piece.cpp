#include "kits/town/models/looks/piece.h"

#include "engine/core/random.h"
#include "kits/town/models/looks/finishes.h"
#include "kits/town/models/looks/forms.h"

namespace yard::models::looks {
namespace {

constexpr float max_in_row = 120;

Vec3 hundredths_of(Vec3 whole, const auto& shares) { return whole * Vec3(shares[0], shares[1], shares[2]) / 100.0f; }

void add_finished(Mesh& mesh, const Shape& shape, Finish finish, int copy) {
    const std::size_t first = mesh.vertices.size();
    mesh.add(shape, material_of(finish, copy));
    const Vec3 middle = shape.bounds().centre();
    for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
        mesh.texture_coordinates.push_back(bond_coordinates(finish, vertex));
        if (finish == Finish::Cloth) vertex.sway = vertex.position.y < middle.y ? 200 : 0;
    }
    if (finish == Finish::Lantern)
        mesh.lights.push_back({.position = middle, .colour = 0xffc27a, .strength = 1.3f, .lamp = Lamp::Night});
}

void add_striped(Mesh& mesh, const Shape& shape) {
    for (const std::size_t parity : {0, 1}) {
        Shape stripes{.points = shape.points};
        std::span<const std::uint32_t> corners = shape.corners;
        for (std::size_t face = 0; const std::uint32_t size : shape.face_sizes) {
            if (face++ % 2 == parity) stripes.add_face(corners.first(size));
            corners = corners.subspan(size);
        }
        add_finished(mesh, stripes, parity == 0 ? Finish::Striped : Finish::White, 0);
    }
}

}  // namespace

void add_piece(Mesh& mesh, const Piece& piece, Vec3 box_size) {
    const Copies copies = piece.copies;
    const bool is_row = copies.pitch_dm > 0;
    const int cells =
        is_row ? static_cast<int>(std::clamp(box_size.x * 10 / copies.pitch_dm + 0.5f, 1.0f, max_in_row)) : 1;
    // Copies are turned round a square, which is then squeezed into the box.
    const float built_length = copies.around > 1 ? box_size.x : box_size.z;
    const Vec3 cell(box_size.x / cells, box_size.y, built_length);
    const Vec3 size = hundredths_of(cell, piece.size);
    Random random(mesh.vertices.size());
    for (int copy = 0; copy < cells * std::max<int>(copies.scatter, 1); ++copy) {
        const int seed = static_cast<int>(mesh.vertices.size());
        Vec3 at = hundredths_of(cell, piece.at);
        if (copies.scatter > 0)
            at = {cell.x * random.between(-0.5f, 0.5f), at.y * random.between(0.8f, 1.1f), random.between(-at.z, at.z)};
        Shape shape = shape_of(piece.form, size, seed);
        shape.turn_x(piece.pitch_degrees).turn_z(piece.roll_degrees);
        shape.at(at.x + (copy % cells + 0.5f) * cell.x - box_size.x / 2, at.y + size.y / 2, at.z);
        if (is_row) {
            for (Vec3& point : shape.points) point.x = std::clamp(point.x, box_size.x / -2, box_size.x / 2);
        }
        if (copies.mirrors_x) shape.and_mirror_x();
        if (copies.mirrors_z) shape.and_mirror_z();
        shape.repeat_around_y(copies.around).scale(1, 1, box_size.z / built_length);
        if (piece.finish != Finish::Striped) {
            add_finished(mesh, shape, piece.finish, copy);
        } else if (is_row) {
            add_finished(mesh, shape, copy % 2 == 0 ? Finish::Striped : Finish::White, 0);
        } else {
            add_striped(mesh, shape);
        }
    }
}

}  // namespace yard::models::looks
