#include "games/rc/view/toys/common.h"

#include <algorithm>

namespace yard::rc::toys {

Shape& add_egg(Modeller& model, const Material& material, float x, float y, float z, int sides) {
    return model.ball(material, 1, sides).turn_x(90).scale(x, y, z);
}

Shape& add_hoop(Modeller& model, const Material& material, float radius, float thickness, int sides,
                int section_sides) {
    Shape& hoop = model.sweep(material, circle(thickness / 2, section_sides), circle(radius, sides), Ends::Joined);
    hoop.crease_degrees = 80;
    return hoop;
}

Shape& add_button(Modeller& model, const Material& material, float radius, float depth, int sides) {
    const float bevel = std::min(radius, depth) * 0.3f;
    return model.lathe(material, {{radius, 0}, {radius, depth - bevel}, {radius - bevel, depth}}, sides).turn_x(90);
}

Shape& add_wire(Modeller& model, const Material& material, const Outline& path, float radius, int sides) {
    std::vector<Vec3> points;
    for (const Vec2 point : path) points.emplace_back(point, 0);
    Shape& wire = model.tube(material, points, radius, sides);
    wire.crease_degrees = 80;
    return wire;
}

Shape& add_sticker(Modeller& model, const Material& material, const Outline& outline) {
    return model.patch(material, outline).scale(1, 1, -1).turn_x(90);
}

void add_in_livery(Modeller& model, const Shape& shape, Livery livery) {
    struct Coat {
        const Material* material;
        Shape shape;
    };
    std::vector<Coat> coats;
    std::span<const std::uint32_t> rest = shape.corners;
    for (const std::uint32_t size : shape.face_sizes) {
        const auto face = rest.first(size);
        rest = rest.subspan(size);
        Vec3 sum{0};
        for (const std::uint32_t corner : face) sum += shape.points[corner];
        const Material* const material = livery(sum / static_cast<float>(size));
        const auto found = std::ranges::find(coats, material, &Coat::material);
        Coat& coat = found != coats.end() ? *found : coats.emplace_back(material, Shape{.points = shape.points});
        coat.shape.add_face(face);
    }
    for (Coat& coat : coats) model.add(*coat.material, std::move(coat.shape));
}

Outline star_outline(float radius) {
    Outline star = arc({0, 0}, radius, 90, 414, 9);
    for (std::size_t notch = 1; notch < star.size(); notch += 2) star[notch] *= 0.5f;
    return star;
}

Shape& Head::attach(Shape& shape, float aside, float up) const {
    return shape.at(0, 0, radius).turn_x(-up).turn_y(aside).at(centre.x, centre.y, centre.z);
}

void Head::add_eyes(Modeller& model, float size, float aside, float up) const {
    for (const float side : {-aside, aside}) {
        attach(add_egg(model, black, size, size * 1.3f, size * 0.5f), side, up);
        attach(model.ball(palette::lit(0xffffff, 0.15f), size * 0.3f, 8).at(size * 0.3f, size * 0.45f, size * 0.3f),
               side, up);
    }
}

void Head::add_cheeks(Modeller& model, float size, float aside, float up) const {
    attach(add_egg(model, palette::satin(0xff8f8f), size, size * 0.7f, size * 0.2f, 10), aside, up).and_mirror_x();
}

void Head::add_smile(Modeller& model, float size, float up) const {
    attach(add_wire(model, black, arc({0, size}, size, 205, 335, 8), size * 0.13f), 0, up);
}

}  // namespace yard::rc::toys
