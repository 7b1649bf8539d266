#include "kits/town/models/vehicles/projector.h"

#include <utility>

#include "engine/geometry/primitives.h"

namespace yard::models::vehicles {
namespace {

using primitives::Ring;

constexpr float layer_thickness_m = 0.006f;
constexpr float min_facing = 0.05f;  ///< A cosine: faces seen edge-on take nothing.
constexpr float weld_distance_m = 0.0005f;

/// Finds the part of a face that lies to the left of a line, as seen along Z.
void keep_left_part(const Ring& face, Vec2 from, Vec2 to, Ring& kept) {
    const Vec2 left(from.y - to.y, to.x - from.x);
    kept.clear();
    for (std::size_t at = 0; at < face.size(); ++at) {
        const Vec3 here = face[at];
        const Vec3 next = face[(at + 1) % face.size()];
        const float here_depth = glm::dot(Vec2(here) - from, left);
        const float next_depth = glm::dot(Vec2(next) - from, left);
        if (here_depth >= 0) kept.push_back(here);
        if (here_depth * next_depth < 0) kept.push_back(glm::mix(here, next, here_depth / (here_depth - next_depth)));
    }
}

void clip(Ring& face, const Outline& anticlockwise, Ring& spare) {
    for (std::size_t at = 0; at < anticlockwise.size() && !face.empty(); ++at) {
        keep_left_part(face, anticlockwise[at], anticlockwise[(at + 1) % anticlockwise.size()], spare);
        face.swap(spare);
    }
}

/// Joins loose faces into one surface, so that it shades smoothly and lifts without cracks.
class Skin {
public:
    void add(const Ring& face, Vec3 normal) {
        if (face.size() < 3) return;
        std::vector<std::uint32_t> corners;
        for (const Vec3 point : face) {
            corners.push_back(index_of(point));
            normals_[corners.back()] += normal;
        }
        shape_.add_face(corners);
    }

    Shape lifted(float height) && {
        for (std::size_t at = 0; at < normals_.size(); ++at) shape_.points[at] += glm::normalize(normals_[at]) * height;
        return std::move(shape_);
    }

private:
    std::uint32_t index_of(Vec3 point) {
        for (std::uint32_t at = 0; at < normals_.size(); ++at) {
            if (glm::distance(shape_.points[at], point) < weld_distance_m) return at;
        }
        shape_.points.push_back(point);
        normals_.emplace_back(0.0f);
        return normals_.size() - 1;
    }

    Shape shape_;
    std::vector<Vec3> normals_;
};

}  // namespace

Projector::Projector(Modeller& model, Shape surface, float heading_degrees, float pitch_degrees, Vec3 target)
    : model_(&model),
      surface_(std::move(surface)),
      heading_degrees_(heading_degrees),
      pitch_degrees_(pitch_degrees),
      target_(target) {
    surface_.at(-target.x, -target.y, -target.z).turn_y(-heading_degrees).turn_x(pitch_degrees);
}

Projector Projector::beside(Modeller& model, const Shape& surface) { return {model, surface, -90}; }
Projector Projector::above(Modeller& model, const Shape& surface) { return {model, surface, 180, 90}; }

Shape& Projector::cast(const Material& material, const Outline& outline, int layer) {
    Outline anticlockwise = outline;
    if (signed_area(outline) < 0) std::ranges::reverse(anticlockwise);
    Skin skin;
    Ring face;
    Ring spare;
    std::size_t corner = 0;
    for (const std::uint32_t size : surface_.face_sizes) {
        face.clear();
        while (face.size() < size) face.push_back(surface_.points[surface_.corners[corner++]]);
        // Across the diagonals of a quadrilateral, which need not be flat.
        const Vec3 normal = glm::normalize(glm::cross(face[size / 2] - face[0], face[size - 1] - face[size / 3]));
        if (normal.z > min_facing) {
            clip(face, anticlockwise, spare);
            skin.add(face, normal);
        }
    }
    return model_->add(material, std::move(skin).lifted(layer * layer_thickness_m))
        .turn_x(-pitch_degrees_)
        .turn_y(heading_degrees_)
        .at(target_.x, target_.y, target_.z);
}

Shape& Projector::panel(const Material& material, float x, float y, float width, float height, float reach, int layer) {
    Outline outline = rounded(rectangle(width, height), reach, 3);
    for (Vec2& point : outline) point += Vec2(x, y);
    return cast(material, outline, layer);
}

}  // namespace yard::models::vehicles
