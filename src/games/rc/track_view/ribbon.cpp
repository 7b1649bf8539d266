#include "games/rc/track_view/ribbon.h"

namespace yard::rc {
namespace {

// What may change from one ring to the next.
constexpr float most_turn = 0.1f;
constexpr float most_bend = 0.02f;
constexpr std::uint32_t most_skipped = 4;

constexpr float paint_coat_m = 0.003f;
constexpr float most_warp_m = 0.004f;
constexpr int most_columns = 8;

Vec2 flat_place(const Ribbon::Point& point, float half_width_m) {
    return {point.share * half_width_m + point.offset_m, point.height_m};
}

}  // namespace

Ribbon::Ribbon(Mesh& mesh, std::span<const Section> sections, float lift_m)
    : mesh_(&mesh), sections_(sections), lift_m_(lift_m), rings_{0} {
    for (std::uint32_t index = 1; index + 1 < sections.size(); ++index) {
        const Section& last = sections[rings_.back()];
        const Section& next = sections[index + 1];
        if (index - rings_.back() == most_skipped || next.half_width_m != last.half_width_m ||
            glm::distance(next.ahead, last.ahead) > most_turn || glm::distance(next.up, last.up) > most_bend)
            rings_.push_back(index);
    }
    rings_.push_back(sections.size() - 1);
}

std::size_t Ribbon::ring_after(float along) const {
    return std::upper_bound(rings_.begin() + 1, rings_.end() - 1, along) - rings_.begin();
}

Section Ribbon::section_at(float along) const {
    const std::size_t ring = ring_after(along);
    const Section& from = sections_[rings_[ring - 1]];
    const Section& to = sections_[rings_[ring]];
    const float share = (along - rings_[ring - 1]) / (rings_[ring] - rings_[ring - 1]);
    return {.centre = glm::mix(from.centre, to.centre, share),
            .up = glm::mix(from.up, to.up, share),
            .left = glm::mix(from.left, to.left, share),
            .half_width_m = glm::mix(from.half_width_m, to.half_width_m, share)};
}

float Ribbon::bend_at(float along) const {
    const std::size_t ring = ring_after(along);
    return glm::distance(sections_[rings_[ring - 1]].up, sections_[rings_[ring]].up);
}

std::vector<Ribbon::Point> Ribbon::divided(std::span<const Point> profile, Stretch stretch) const {
    float twist = 0;
    for (std::size_t ring = ring_after(stretch.from); ring <= ring_after(stretch.to); ++ring)
        twist = std::max(twist, std::abs(glm::dot(sections_[rings_[ring - 1]].left, sections_[rings_[ring]].up)));
    const float half_width_m = section_at(stretch.from).half_width_m;
    std::vector<Point> points{profile.front()};
    for (const Point& to : profile.subspan(1)) {
        const Point from = points.back();
        const float warp_m = twist * std::abs(flat_place(to, half_width_m).x - flat_place(from, half_width_m).x) / 4;
        const int columns = std::min(1 + static_cast<int>(warp_m / most_warp_m), most_columns);
        for (int column = 1; column <= columns; ++column) {
            const auto mixed = [&](float Point::* part) {
                return glm::mix(from.*part, to.*part, static_cast<float>(column) / columns);
            };
            points.push_back(
                {mixed(&Point::share), mixed(&Point::offset_m), mixed(&Point::height_m), mixed(&Point::lead)});
        }
    }
    return points;
}

void Ribbon::add_vertex(Vertex vertex, Vec3 position, Vec3 normal) {
    const Vec3 scaled = glm::normalize(normal) * float{INT16_MAX};
    vertex.position = position;
    for (int axis = 0; axis < 3; ++axis) vertex.normal[axis] = static_cast<std::int16_t>(scaled[axis]);
    mesh_->vertices.push_back(vertex);
    mesh_->bounds.include(position);
}

/// A warped one is split along its lower diagonal, so that it buries no wheel and no paint.
void Ribbon::add_quad(std::array<std::uint32_t, 4> corners) {
    const auto at = [&](int corner) { return mesh_->vertices[corners[corner]].position; };
    const int first = glm::dot(glm::cross(at(1) - at(0), at(2) - at(0)), at(3) - at(0)) > 0 ? 0 : 1;
    for (const int corner : {0, 1, 2, 0, 2, 3}) mesh_->indices.push_back(corners[(first + corner) % 4]);
}

void Ribbon::lay(const Material& material, Stretch stretch, std::span<const Point> profile, float side, float coats) {
    stretch = {std::max(stretch.from, 0.0f), std::min(stretch.to, length())};
    if (stretch.from >= stretch.to) return;
    const Vertex vertex = vertex_in(material);
    const std::vector<Point> points = divided(profile, stretch);
    const auto count = static_cast<std::uint32_t>(points.size());
    const auto add_ring = [&](float along) {
        Section section;
        float lift_m = 0;
        for (std::uint32_t index = 0; index < count; ++index) {
            if (index == 0 || points[index].lead != points[index - 1].lead) {
                const float place = std::clamp(along + points[index].lead, 0.0f, length());
                section = section_at(place);
                lift_m = lift_m_ + coats * (paint_coat_m + 0.1f * bend_at(place));
            }
            const auto flat = [&](std::uint32_t point) { return flat_place(points[point], section.half_width_m); };
            const Vec2 tangent = flat(std::min(index + 1, count - 1)) - flat(std::max(index, 1U) - 1);
            add_vertex(vertex, section.at(side * flat(index).x, flat(index).y + lift_m),
                       section.up * tangent.x - section.left * (side * tangent.y));
        }
    };
    add_ring(stretch.from);
    for (float along = stretch.from; along < stretch.to;) {
        along = std::min(static_cast<float>(rings_[ring_after(along)]), stretch.to);
        const auto ahead = static_cast<std::uint32_t>(mesh_->vertices.size());
        add_ring(along);
        for (std::uint32_t corner = ahead; corner + 1 < ahead + count; ++corner) {
            const auto [right, left] = side > 0 ? std::pair(corner, corner + 1) : std::pair(corner + 1, corner);
            add_quad({right - count, right, left, left - count});
        }
    }
}

void Ribbon::sweep(const Material& material, Stretch stretch, std::span<const Point> profile, float side) {
    lay(material, stretch, profile, side, 0);
}

void Ribbon::paint(const Material& material, Stretch stretch, std::span<const Point> profile, float side) {
    lay(material, stretch, profile, side, 1);
}

void Ribbon::stain(const Material& material, Stretch stretch, std::span<const Point> profile, float side) {
    lay(material, stretch, profile, side, 0.5f);
}

void Ribbon::cap(const Material& material, float way) {
    const Section& end = way > 0 ? sections_.back() : sections_.front();
    const float across_m = way * (end.half_width_m + Section::rail_size.x);
    const auto first = static_cast<std::uint32_t>(mesh_->vertices.size());
    for (const Vec2 corner : {Vec2(1, 0), Vec2(-1, 0), Vec2(-1, -1), Vec2(1, -1)}) {
        add_vertex(vertex_in(material), end.at(corner.x * across_m, lift_m_ + corner.y * Section::thickness_m),
                   end.ahead * way);
    }
    add_quad({first, first + 1, first + 2, first + 3});
}

}  // namespace yard::rc
