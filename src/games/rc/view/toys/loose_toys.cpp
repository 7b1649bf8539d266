// The toys that get knocked over. Hundreds are on screen, so their markings are flat stickers.
#include <array>

#include "engine/core/angles.h"
#include "engine/geometry/primitives.h"
#include "games/rc/view/toys/common.h"
#include "games/rc/view/toys/toys.h"
#include "kits/town/models/props/lettering.h"

namespace yard::rc {
namespace {

using namespace toys;

/// How far a sticker stands off what is under it.
constexpr float film_m = 0.003f;

void build_domino(Modeller& model, Vec3 size) {
    const auto on_faces = [&](Shape& shape) { shape.at(0, 0, size.z / 2 + film_m).and_mirror_z(); };
    const Outline pip = circle(0.043f, 8);
    model.box(paint, size.x, size.y, size.z, 0.025f);
    on_faces(add_sticker(model, white, rectangle(0.3f, 0.018f)));
    on_faces(add_sticker(model, white, pip).at(-0.095f, 0.1f, 0).repeat(3, 0.095f, 0.095f, 0));
    on_faces(add_sticker(model, white, pip).at(0.095f, 0.1f, 0).repeat(2, -0.19f, 0.19f, 0));
    on_faces(add_sticker(model, white, pip).at(-0.095f, -0.29f, 0).repeat(3, 0.095f, 0.095f, 0));
}

void build_cube(Modeller& model, Vec3 size) {
    constexpr std::string_view letters = "ABCTOY";
    model.box(paint, size.x, size.y, size.z, 0.025f);
    for (std::size_t face = 0; face < letters.size(); ++face) {
        const auto on_face = [&](Shape& shape) {
            shape.at(0, 0, size.z / 2 + film_m);
            face < 4 ? shape.turn_y(90.0f * face) : shape.turn_x(180.0f * face + 90);
        };
        on_face(add_sticker(model, palette::satin(0xfff4dc), rounded(rectangle(0.29f, 0.29f), 0.025f, 1)));
        on_face(models::add_lettering(model, paint, letters.substr(face, 1), 0.21f).scale(1.3f, 1, 1).at(0, 0, film_m));
    }
}

/// A profile of (radius, y) in shares of the toy's size, spun and centred.
Shape turned(const Outline& profile, int sides, Vec3 size) {
    return primitives::lathe(profile, sides).at(0, -0.5f, 0).scale(size.x, size.y, size.z);
}

void build_skittle(Modeller& model, Vec3 size) {
    const Outline profile{{0.3f, 0},      {0.48f, 0.18f}, {0.49f, 0.36f}, {0.26f, 0.6f},  {0.21f, 0.65f},
                          {0.19f, 0.69f}, {0.2f, 0.74f},  {0.3f, 0.88f},  {0.24f, 0.96f}, {0.1f, 1}};
    add_in_livery(model, turned(profile, 10, size), [](Vec3 at) {
        const float from_neck = std::abs(at.y - 0.153f);
        return from_neck > 0.02f && from_neck < 0.06f ? &white : &paint;
    });
}

void build_cup(Modeller& model, Vec3 size) {
    const Outline profile{{0.3f, 0.7f}, {0.5f, 0.02f}, {0.42f, 0.45f}, {0.39f, 0.62f}, {0.32f, 1}};
    add_in_livery(model, turned(profile, 12, size), [](Vec3 at) { return std::abs(at.y) < 0.05f ? &white : &paint; });
}

void build_parcel(Modeller& model, Vec3 size) {
    const auto on_sides = [&](Shape& shape) {
        shape.at(0, 0, size.z / 2 + film_m);
        shape.add(Shape(shape).turn_y(180));
    };
    model.box(palette::matt(0xd6a468), size.x, size.y, size.z, 0.02f);
    model.front(paint, rounded(rectangle(size.x + 2 * film_m, size.y + 2 * film_m), 0.02f, 1), 0.14f);
    on_sides(add_sticker(model, white, rectangle(0.32f, 0.22f)).at(0.16f, 0.09f, 0));
    on_sides(add_sticker(model, paint, rectangle(0.27f, 0.045f)).at(0.16f, 0.155f, film_m));
    on_sides(add_sticker(model, black, rectangle(0.22f, 0.018f)).at(0.135f, 0.02f, film_m).repeat(3, 0, 0.037f, 0));
    on_sides(models::add_lettering(model, palette::matt(0x5b3a22), "^^", 0.16f).at(-0.21f, -0.13f, 0));
}

/// Which of six equal segments a heading falls in.
std::size_t segment_at(float heading) { return static_cast<std::size_t>((heading / pi + 4) * 3) % 6; }

void build_beach_ball(Modeller& model, Vec3 size) {
    add_in_livery(model, primitives::lathe(arc({0, 0}, size.x / 2, -90, 90, 13), 18).turn_y(90), [](Vec3 at) {
        static constexpr std::array segments{&paint, &white, &yellow, &paint, &white, &blue};
        return glm::length(on_ground(at)) < 0.13f ? &white : segments[segment_at(heading_along(at))];
    });
}

void build_marble(Modeller& model, Vec3 size) {
    static constexpr float twist_per_m = 9;
    static constexpr Material glass{.roughness = 0.08f, .metalness = 0.25f, .tinted = true};
    static constexpr Material milk{.roughness = 0.08f};
    Shape marble = primitives::lathe(arc({0, 0}, size.x / 2, -90, 90, 9), 12);
    for (Vec3& point : marble.points) point = facing(point.y * twist_per_m) * point;
    add_in_livery(model, marble,
                  [](Vec3 at) { return segment_at(heading_along(at) - at.y * twist_per_m) % 3 == 0 ? &milk : &glass; });
}

/// Shades a ball as one surface, across the seams between its colours.
MeshHandle polished(const Mesh& ball) {
    auto mesh = std::make_shared<Mesh>(ball);
    for (Vertex& vertex : mesh->vertices) {
        const glm::vec<3, std::int16_t> normal(glm::normalize(vertex.position) * float{INT16_MAX});
        vertex.normal = {normal.x, normal.y, normal.z};
    }
    return mesh;
}

}  // namespace

MeshHandle model_of_loose(Toy::Kind kind) {
    using enum Toy::Kind;
    Modeller model;
    const Vec3 size = Toy::size_of(kind);
    switch (kind) {
        case Domino: build_domino(model, size); break;
        case Cube: build_cube(model, size); break;
        case Skittle: build_skittle(model, size); break;
        case Ball: build_beach_ball(model, size); break;
        case Marble: build_marble(model, size); break;
        case Parcel: build_parcel(model, size); break;
        case Cup: build_cup(model, size); break;
    }
    return kind == Ball || kind == Marble ? polished(*model.finish()) : model.finish();
}

}  // namespace yard::rc
