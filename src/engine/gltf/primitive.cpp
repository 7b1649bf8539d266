#include "engine/gltf/primitive.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_precision.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "engine/gltf/accessor.h"
#include "engine/gltf/limits.h"
#include "engine/gltf/weld.h"

namespace yard::gltf {
namespace {

static_assert(sizeof(Vertex) == 32, "Padding would keep equal vertices from being welded.");

using Triple = std::array<std::size_t, 3>;

/// In linear light. The defaults are glTF's.
struct Paint {
    Vec4 colour{1};
    Vec3 emission{0};
    float roughness = 1;
    float metalness = 1;
    bool is_blended = false;
};

Paint paint_of(const cgltf_material* material) {
    if (material == nullptr) return {};
    const cgltf_pbr_metallic_roughness& factors = material->pbr_metallic_roughness;
    const float strength = material->has_emissive_strength ? material->emissive_strength.emissive_strength : 1;
    return {glm::make_vec4(factors.base_color_factor), glm::make_vec3(material->emissive_factor) * strength,
            factors.roughness_factor, factors.metallic_factor, material->alpha_mode == cgltf_alpha_mode_blend};
}

float brightest(Vec3 colour) { return std::max({colour.x, colour.y, colour.z}); }

std::array<std::uint8_t, 4> to_bytes(Vec3 shares) {
    const glm::u8vec3 bytes(glm::round(glm::clamp(shares, 0.0f, 1.0f) * 255.0f));
    return {bytes.x, bytes.y, bytes.z, 0};
}

/// A vertex glows in its own colour, so the more it glows, the more it takes the emission's hue.
Vertex painted(const Paint& paint, Vec3 tint) {
    Vec3 colour = glm::clamp(Vec3(paint.colour) * tint, 0.0f, 1.0f);
    float glow = 0;
    if (const float strength = brightest(paint.emission); strength > 0) {
        const float peak = std::max(brightest(colour), std::min(strength, 1.0f));
        glow = std::min(strength / peak, 1.0f);
        colour = glm::mix(colour, glm::max(paint.emission, 0.0f) / strength * peak, glow);
    }
    return {.colour = to_bytes(glm::convertLinearToSRGB(colour)),
            .finish = to_bytes({paint.roughness, paint.metalness, glow})};
}

/// In doubles, since a squared length may be beyond a float.
std::optional<std::array<std::int16_t, 3>> packed_direction(DVec3 vector) {
    const double length = glm::length(vector);
    if (length == 0) return std::nullopt;
    const glm::i16vec3 packed(glm::round(vector / length * double{INT16_MAX}));
    return {{packed.x, packed.y, packed.z}};
}

const cgltf_accessor* attribute_of(const cgltf_primitive& primitive, std::string_view name) {
    const std::span attributes(primitive.attributes, primitive.attributes_count);
    const auto found = std::ranges::find(attributes, name, &cgltf_attribute::name);
    return found == attributes.end() ? nullptr : found->data;
}

bool is_double_sided(const cgltf_primitive& primitive) {
    return primitive.material != nullptr && primitive.material->double_sided;
}

std::size_t count_faces(const cgltf_primitive& primitive) {
    const cgltf_accessor* positions = attribute_of(primitive, "POSITION");
    if (positions == nullptr) return 0;
    const std::size_t corners = (primitive.indices != nullptr ? primitive.indices : positions)->count;
    switch (primitive.type) {
        case cgltf_primitive_type_triangles: return corners / 3;
        case cgltf_primitive_type_triangle_strip:
        case cgltf_primitive_type_triangle_fan: return corners < 3 ? 0 : corners - 2;
        default: return 0;
    }
}

Triple corners_of(std::size_t face, cgltf_primitive_type type) {
    if (type == cgltf_primitive_type_triangle_strip) return {face, face + 1 + face % 2, face + 2 - face % 2};
    if (type == cgltf_primitive_type_triangle_fan) return {face + 1, face + 2, 0};
    return {3 * face, 3 * face + 1, 3 * face + 2};
}

/// The renderer culls back faces.
void add_backs(Mesh& mesh) {
    const std::size_t fronts = mesh.vertices.size();
    for (std::size_t at = 0; at < fronts; ++at) {
        Vertex back = mesh.vertices[at];
        for (std::int16_t& component : back.normal) component = -component;
        mesh.vertices.push_back(back);
    }
    for (std::size_t at = mesh.indices.size(); at > 0; --at) mesh.indices.push_back(fronts + mesh.indices[at - 1]);
}

class Baker {
public:
    Baker(const cgltf_primitive& primitive, const Mat4& transform)
        : primitive_(primitive), transform_(transform), paint_(paint_of(primitive.material)) {
        // The cofactors turn normals as the inverse transpose does, and exist even when a scale is zero.
        const glm::dmat3 axes(transform);
        is_mirrored_ = glm::determinant(axes) < 0;
        normal_transform_ = {glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1])};
        if (is_mirrored_) normal_transform_ *= -1.0;
    }

    Result<Model::Piece> bake() {
        if (!is_finite(paint_.colour) || !is_finite(paint_.emission) ||
            !is_finite(Vec2(paint_.roughness, paint_.metalness))) {
            return failure("has a material with a number that is not finite");
        }
        if (paint_.roughness < 0 || paint_.metalness < 0) {  // cgltf reads text as -1.
            return failure("has a roughnessFactor or a metallicFactor that is not a number from 0 to 1");
        }
        if (const Result<void> opened = open_accessors(); !opened) return failure(opened.error());
        untinted_ = painted(paint_, Vec3(1));

        const std::size_t faces = count_faces(primitive_);
        mesh_.vertices.reserve(3 * faces);
        for (std::size_t face = 0; face < faces; ++face) {
            Triple corners = corners_of(face, primitive_.type);
            if (is_mirrored_) std::swap(corners[1], corners[2]);
            if (const Result<void> added = add_triangle(corners); !added) return failure(added.error());
        }
        const float alpha = paint_.colour.w * static_cast<float>(alpha_sum_ / mesh_.vertices.size());
        mesh_.indices = weld(mesh_.vertices);
        if (is_double_sided(primitive_)) add_backs(mesh_);
        return Model::Piece{.mesh = std::make_shared<Mesh>(std::move(mesh_)),
                            .opacity = paint_.is_blended ? std::clamp(alpha, 0.0f, 1.0f) : 1};
    }

private:
    Result<void> open_accessors() {
        const std::size_t count = attribute_of(primitive_, "POSITION")->count;
        for (const auto& [name, opened] :
             {std::pair{"POSITION", &positions_}, {"NORMAL", &normals_}, {"COLOR_0", &colours_}}) {
            const cgltf_accessor* accessor = attribute_of(primitive_, name);
            if (accessor == nullptr) continue;
            const auto refusal = [&](const char* fault) { return failure(printed("has a %s that %s", name, fault)); };
            const bool has_alpha = opened == &colours_ && accessor->type == cgltf_type_vec4;
            if (accessor->type != cgltf_type_vec3 && !has_alpha) return refusal("is not of type VEC3");
            if (accessor->count != count) return refusal("has another count than its POSITION");
            const std::optional<Accessor> checked = Accessor::open(*accessor);
            if (!checked) return refusal("runs past the end of its buffer view, or has an unknown componentType");
            *opened = *checked;
        }
        const cgltf_accessor* indices = primitive_.indices;
        if (indices == nullptr) return {};
        if (indices->type != cgltf_type_scalar || (indices->component_type != cgltf_component_type_r_8u &&
                                                   indices->component_type != cgltf_component_type_r_16u &&
                                                   indices->component_type != cgltf_component_type_r_32u)) {
            return failure("has indices that are not unsigned integers");
        }
        const std::optional<Accessor> checked = Accessor::open(*indices);
        if (!checked) return failure("has indices that run past the end of their buffer view");
        indices_ = *checked;
        return {};
    }

    Result<void> add_triangle(Triple corners) {
        std::array<DVec3, 3> points;
        for (std::size_t at = 0; at < 3; ++at) {
            std::size_t& index = corners[at];
            if (indices_.size() > 0) index = indices_.index_at(index);
            if (index >= positions_.size()) {
                return failure(printed("has the index %zu, out of range of %zu vertices", index, positions_.size()));
            }
            const Vec3 point = transform_ * positions_.vector_at(index);
            if (!is_within(point, max_coordinate)) return failure("has a position that is not finite, or is too large");
            points[at] = point;
        }
        const auto flat = packed_direction(glm::cross(points[1] - points[0], points[2] - points[0]))
                              .value_or(std::array<std::int16_t, 3>{0, INT16_MAX, 0});
        for (std::size_t at = 0; at < 3; ++at) {
            const Vec3 normal = normals_.size() > 0 ? Vec3(normals_.vector_at(corners[at])) : Vec3(0);
            const Vec4 tint = colours_.size() > 0 ? colours_.vector_at(corners[at]) : Vec4(1);
            if (!is_finite(normal) || !is_finite(tint)) return failure("has a normal or a colour that is not finite");
            Vertex& vertex = mesh_.vertices.emplace_back(colours_.size() > 0 ? painted(paint_, tint) : untinted_);
            vertex.position = points[at];
            vertex.normal = packed_direction(normal_transform_ * DVec3(normal)).value_or(flat);
            mesh_.bounds.include(vertex.position);
            alpha_sum_ += tint.w;
        }
        // Glow follows each corner's colour, but a triangle has one finish, which a device may take from any corner.
        const auto last = mesh_.vertices.rbegin();
        last[1].finish = last[2].finish = last->finish;
        return {};
    }

    const cgltf_primitive& primitive_;
    Mat4 transform_;
    glm::dmat3 normal_transform_;
    bool is_mirrored_;
    Paint paint_;
    Vertex untinted_{};
    Accessor positions_, normals_, colours_, indices_;  ///< Empty where the primitive has none.
    Mesh mesh_;
    double alpha_sum_ = 0;
};

}  // namespace

std::uint64_t count_triangles(const cgltf_primitive& primitive) {
    const std::uint64_t faces = std::min<std::uint64_t>(count_faces(primitive), UINT32_MAX);  // So that sums hold.
    return is_double_sided(primitive) ? 2 * faces : faces;
}

Result<Model::Piece> bake(const cgltf_primitive& primitive, const Mat4& transform) {
    return Baker(primitive, transform).bake();
}

}  // namespace yard::gltf
