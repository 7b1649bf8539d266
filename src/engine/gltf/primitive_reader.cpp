#include "engine/gltf/primitive_reader.h"

#include "engine/core/text.h"
#include "engine/gltf/fields.h"
#include "engine/gltf/limits.h"

namespace yard::gltf {
namespace {

constexpr std::string_view draco_extension = "KHR_draco_mesh_compression";
constexpr int max_joint_sets = 4;

/// Of a primitive or a morph target.
const cgltf_accessor* attribute_of(const auto& holder, std::string_view name) {
    const std::span attributes(holder.attributes, holder.attributes_count);
    const auto found = std::ranges::find(attributes, name, &cgltf_attribute::name);
    return found == attributes.end() ? nullptr : found->data;
}

std::size_t count_elements(cgltf_primitive_type mode, std::size_t corners) {
    switch (mode) {
        case cgltf_primitive_type_points: return corners;
        case cgltf_primitive_type_lines: return corners / 2;
        case cgltf_primitive_type_line_loop: return corners < 2 ? 0 : corners;
        case cgltf_primitive_type_line_strip: return corners < 2 ? 0 : corners - 1;
        case cgltf_primitive_type_triangles: return corners / 3;
        default: return corners < 3 ? 0 : corners - 2;
    }
}

/// Where an element's corners are in the file's list. A point has only the first, and a line the first two.
std::array<std::size_t, 3> corners_of(std::size_t element, cgltf_primitive_type mode, std::size_t corners) {
    switch (mode) {
        case cgltf_primitive_type_triangles: return {3 * element, 3 * element + 1, 3 * element + 2};
        case cgltf_primitive_type_triangle_strip:
            return {element, element + 1 + element % 2, element + 2 - element % 2};
        case cgltf_primitive_type_triangle_fan: return {element + 1, element + 2, 0};
        case cgltf_primitive_type_lines: return {2 * element, 2 * element + 1};
        default: return {element, (element + 1) % corners};
    }
}

Result<Accessor> checked(const std::optional<Accessor>& accessor, const std::string& name, std::size_t min_components,
                         std::size_t count) {
    const auto refusal = [&](const char* fault) { return failure(printed("has a %s that %s", name.c_str(), fault)); };
    if (!accessor) return refusal("runs past the end of its buffer view, or has an unknown componentType");
    if (accessor->components() < min_components || accessor->components() > 4) return refusal("is of the wrong type");
    if (accessor->size() < count) return refusal("has another count than its POSITION");
    return *accessor;
}

/// The weighted mean of a vertex's joints. Each set has the numbers of four, and their weights.
std::optional<Mat4> blend_of(std::span<const Mat4> joints, std::span<const std::pair<Accessor, Accessor>> sets,
                             std::size_t vertex) {
    if (joints.empty()) return std::nullopt;
    Mat4 sum(0);
    float total = 0;
    for (const auto& [numbers, weights] : sets) {
        if (weights.size() == 0) break;
        const Vec4 number = numbers.vector_at(vertex);
        const Vec4 weight = weights.vector_at(vertex);
        for (int at = 0; at < 4; ++at) {
            if (weight[at] == 0) continue;
            const bool is_joint = number[at] >= 0 && number[at] < static_cast<float>(joints.size());
            if (!is_joint) return std::nullopt;
            sum += joints[static_cast<std::size_t>(number[at])] * weight[at];
            total += weight[at];
        }
    }
    return total > 0 ? sum / total : joints[0];
}

}  // namespace

Topology topology_of(const cgltf_primitive& primitive) {
    if (primitive.type == cgltf_primitive_type_points) return Topology::Points;
    return primitive.type < cgltf_primitive_type_triangles ? Topology::Lines : Topology::Triangles;
}

std::size_t element_count_of(const cgltf_primitive& primitive) {
    const cgltf_accessor* positions = attribute_of(primitive, "POSITION");
    if (positions == nullptr) return 0;
    return count_elements(primitive.type, (primitive.indices != nullptr ? primitive.indices : positions)->count);
}

bool needs_draco(const cgltf_primitive& primitive) {
    const cgltf_accessor* positions = attribute_of(primitive, "POSITION");
    return positions != nullptr && !extension_of(primitive, draco_extension).empty() &&
           (positions->buffer_view == nullptr ||
            (primitive.indices != nullptr && primitive.indices->buffer_view == nullptr));
}

bool is_skinned(const cgltf_node& node, const cgltf_primitive& primitive) {
    return node.skin != nullptr && attribute_of(primitive, "JOINTS_0") != nullptr &&
           attribute_of(primitive, "WEIGHTS_0") != nullptr;
}

PrimitiveReader::PrimitiveReader(const Document& document, const NodeTree& tree, const DracoDecoder& decode_draco,
                                 std::size_t stroke_step, Omissions& omissions)
    : document_(document),
      tree_(tree),
      decode_draco_(decode_draco),
      stroke_step_(stroke_step),
      omissions_(omissions),
      materials_(document, omissions),
      joints_(document->skins_count) {}

Result<Primitive> PrimitiveReader::read(const cgltf_node& node, const cgltf_primitive& source) {
    source_ = &source;
    weights_ = node.weights_count > 0 ? std::span(node.weights, node.weights_count)
                                      : std::span(node.mesh->weights, node.mesh->weights_count);
    Primitive primitive{.topology = topology_of(source)};
    const Result<const Paint*> paint = materials_.paint_of(source.material, primitive.is_strokes());
    if (!paint) return failure(paint.error());
    primitive.paint = *paint;

    Result<void> done = decompress();
    if (done) done = read_indices(primitive);
    if (done) done = read_attributes(primitive);
    if (done && is_skinned(node, source)) done = apply_skin(*node.skin, primitive);
    draco_ = {};
    if (!done) return failure(done.error());
    return primitive;
}

Result<void> PrimitiveReader::decompress() {
    if (!needs_draco(*source_)) return {};
    if (!decode_draco_) return failure("is compressed with Draco, and there is no decoder for that here");
    if (topology_of(*source_) != Topology::Triangles) return failure("has Draco data for what is not triangles");
    const std::optional<std::size_t> view =
        index_in(extension_of(*source_, draco_extension), document_->buffer_views_count, "bufferView");
    if (!view) return failure("has Draco data whose bufferView is out of range");
    Result<DracoMesh> mesh =
        decode_draco_(bytes_of(document_->buffer_views[*view]), max_triangles - decompressed_triangles_);
    if (!mesh) return failure("has Draco data that " + mesh.error());
    if (mesh->indices.empty()) return failure("has Draco data with no triangles");
    draco_ = std::move(*mesh);
    decompressed_triangles_ += draco_.indices.size() / (3 * sizeof(std::uint32_t));
    return {};
}

Result<Accessor> PrimitiveReader::open(const std::string& name, std::size_t min_components) const {
    const cgltf_accessor* accessor = attribute_of(*source_, name);
    if (accessor == nullptr) return {};
    const std::optional<std::size_t> id =
        draco_.indices.empty() ? std::nullopt
                               : index_in(extension_of(*source_, draco_extension), SIZE_MAX, "attributes", name);
    if (!id) return checked(Accessor::open(*accessor), name, min_components, vertex_count_);
    const auto found = std::ranges::find(draco_.attributes, *id, &DracoMesh::Attribute::id);
    if (found == draco_.attributes.end()) return failure("has Draco data that lacks its " + name);
    return checked(Accessor(found->values, found->type, found->components, accessor->normalized != 0), name,
                   min_components, vertex_count_);
}

Result<Accessor> PrimitiveReader::open_indices() const {
    if (!draco_.indices.empty()) return Accessor(draco_.indices, ComponentType::Uint32, 1, false);
    if (source_->indices == nullptr) return {};
    const std::optional<Accessor> indices = Accessor::open(*source_->indices);
    if (!indices) return failure("has indices that run past the end of their buffer view");
    if (!indices->holds_indices()) return failure("has indices that are not unsigned integers");
    return *indices;
}

Result<void> PrimitiveReader::read_indices(Primitive& primitive) {
    vertex_count_ = 0;
    const Result<Accessor> positions = open("POSITION", 3);
    if (!positions) return failure(positions.error());
    const Result<Accessor> indices = open_indices();
    if (!indices) return failure(indices.error());
    vertex_count_ = positions->size();

    const bool is_indexed = indices->size() > 0;
    const std::size_t corner_count = is_indexed ? indices->size() : vertex_count_;
    const cgltf_primitive_type mode = draco_.indices.empty() ? source_->type : cgltf_primitive_type_triangles;
    const std::size_t step = primitive.is_strokes() ? stroke_step_ : 1;
    const std::size_t elements = (count_elements(mode, corner_count) + step - 1) / step;
    const std::size_t corners_each = std::to_underlying(primitive.topology);
    primitive.indices.resize(elements * corners_each);
    for (std::size_t element = 0; element < elements; ++element) {
        const std::array<std::size_t, 3> corners = corners_of(element * step, mode, corner_count);
        for (std::size_t at = 0; at < corners_each; ++at) {
            const std::size_t index = is_indexed ? indices->index_at(corners[at]) : corners[at];
            if (index >= vertex_count_) {
                return failure(printed("has the index %zu, out of range of %zu vertices", index, vertex_count_));
            }
            primitive.indices[element * corners_each + at] = index;
        }
    }
    used_vertices_ = renumbering_.apply(primitive.indices, vertex_count_);
    return {};
}

/// Leaves them empty if the primitive has no such attribute.
template <class Vector>
Result<void> PrimitiveReader::read_attribute(const std::string& name, std::vector<Vector>& values) {
    const std::size_t min_components = std::min(Vector::length(), 3);
    const Result<Accessor> base = open(name, min_components);
    if (!base) return failure(base.error());
    if (base->size() == 0) return {};
    const Vec4 absent_alpha(0, 0, 0, base->components() < 4 ? 1 : 0);
    values = std::vector<Vector>(used_vertices_.size());
    for (std::size_t at = 0; at < values.size(); ++at)
        values[at] = Vector(base->vector_at(used_vertices_[at]) + absent_alpha);

    for (std::size_t target = 0; target < std::min(weights_.size(), source_->targets_count); ++target) {
        morphed_values_ += weights_[target] == 0 ? 1 : values.size();
        if (morphed_values_ > max_morphed_values) return failure("has too many morph targets in use");
        const cgltf_accessor* accessor = weights_[target] == 0 ? nullptr : attribute_of(source_->targets[target], name);
        if (accessor == nullptr) continue;
        const Result<Accessor> moves =
            checked(Accessor::open(*accessor), "morph target", min_components, vertex_count_);
        if (!moves) return failure(moves.error());
        for (std::size_t at = 0; at < values.size(); ++at)
            values[at] += Vector(moves->vector_at(used_vertices_[at]) * weights_[target]);
    }
    return {};
}

Result<void> PrimitiveReader::read_attributes(Primitive& primitive) {
    Result<void> done = read_attribute("POSITION", primitive.positions);
    if (done) done = read_attribute("NORMAL", primitive.normals);
    if (done) done = read_attribute("COLOR_0", primitive.colours);
    for (std::size_t slot = 0; done && slot < primitive.paint->coordinate_sets.size(); ++slot) {
        std::vector<Vec2>& coordinates = primitive.coordinates[slot];
        done = read_attribute(printed("TEXCOORD_%d", primitive.paint->coordinate_sets[slot]), coordinates);
        if (coordinates.empty()) {
            omissions_.add(
                "A mesh lacks the texture coordinates that its material needs, so it shows one spot of the picture.");
            coordinates = std::vector<Vec2>(primitive.positions.size());
        }
        // Exporters do write these, at corners that nobody sees.
        for (Vec2& place : coordinates) place = is_finite(place) ? place : Vec2(0);
    }
    return done;
}

Result<std::span<const Mat4>> PrimitiveReader::joints_of(const cgltf_skin& skin) {
    std::vector<Mat4>& joints = joints_[&skin - document_->skins];
    if (!joints.empty()) return joints;
    Accessor binds;
    if (skin.inverse_bind_matrices != nullptr) {
        binds = Accessor::open(*skin.inverse_bind_matrices).value_or(Accessor());
        if (binds.components() != 16 || binds.size() < skin.joints_count) {
            return failure("has a skin without an inverse bind matrix for each joint");
        }
    }
    if (skin.joints_count > max_nodes) return failure("has a skin with more joints than there are nodes");
    joints = std::vector<Mat4>(skin.joints_count);
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        Mat4 bind(1);
        for (int column = 0; column < 4 && binds.size() > 0; ++column) bind[column] = binds.vector_at(joint, column);
        joints[joint] = tree_.worlds[skin.joints[joint] - document_->nodes] * bind;
    }
    return joints;
}

Result<void> PrimitiveReader::apply_skin(const cgltf_skin& skin, Primitive& primitive) {
    const Result<std::span<const Mat4>> joints = joints_of(skin);
    if (!joints) return failure(joints.error());
    std::array<std::pair<Accessor, Accessor>, max_joint_sets> sets;
    for (int set = 0; set < max_joint_sets; ++set) {
        const Result<Accessor> numbers = open(printed("JOINTS_%d", set), 4);
        const Result<Accessor> weights = open(printed("WEIGHTS_%d", set), 4);
        if (!numbers || !weights) return failure((numbers ? weights : numbers).error());
        if (numbers->size() > 0) sets[set] = {*numbers, *weights};
    }

    std::size_t mirrored = 0;
    for (std::size_t at = 0; at < used_vertices_.size(); ++at) {
        const std::optional<Mat4> blend = blend_of(*joints, sets, used_vertices_[at]);
        if (!blend) return failure("has a vertex whose joint is not in its skin");
        primitive.positions[at] = *blend * Vec4(primitive.positions[at], 1);
        if (!primitive.normals.empty())
            primitive.normals[at] = direction_of(normal_matrix_of(*blend) * DVec3(primitive.normals[at]));
        mirrored += is_mirror(*blend) ? 1 : 0;
    }
    if (2 * mirrored > used_vertices_.size()) primitive.reverse_winding();
    return {};
}

}  // namespace yard::gltf
