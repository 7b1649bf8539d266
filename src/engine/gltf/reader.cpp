#include "engine/gltf/reader.h"

#include <bit>

#include <glm/gtc/type_ptr.hpp>

#include "engine/core/json.h"
#include "engine/core/text.h"
#include "engine/gltf/primitive.h"

namespace yard::gltf {
namespace {

constexpr double max_extra = 1e6;

/// A node of the scene, with what it takes from those above it.
struct Placed {
    const cgltf_node* node = nullptr;
    std::optional<std::size_t> parent;
    Mat4 world{1};
    Pose pivot;
    float spin = 0;
    float rgb = 0;
};

std::span<const cgltf_primitive> primitives_of(const cgltf_node& node) {
    if (node.mesh == nullptr) return {};
    return {node.mesh->primitives, node.mesh->primitives_count};
}

/// cgltf leaves JSON's escapes in, and its own decoder splits surrogate pairs.
Result<std::string> name_of(const cgltf_node& node) {
    if (node.name == nullptr) return "";
    const auto quoted = json::parse('"' + std::string(node.name) + '"');
    if (!quoted) return failure("A node's name is too long.");
    std::string fault;
    return std::string(json::Field(**quoted, fault).string());
}

/// Extras may hold anything, so what is not a number was meant for someone else.
std::optional<float> number_in(const nlohmann::json& extras, std::string_view key, double min) {
    std::string fault;
    const double number = json::Field(extras, fault)[key].number(min, max_extra);
    return fault.empty() ? std::optional<float>(number) : std::nullopt;
}

void apply_extras(Placed& placed, std::string_view text) {
    if (text.empty()) return;
    const auto extras = json::parse(text);
    if (!extras) return;
    placed.rgb = number_in(**extras, "rgb", 0).value_or(placed.rgb);
    if (const std::optional<float> spin = number_in(**extras, "spin", -max_extra)) {
        const glm::dmat3 axes(placed.world);
        placed.spin = glm::determinant(axes) < 0 ? -*spin : *spin;  // A mirror turns it the other way.
        placed.pivot = {placed.world[3]};
        if (glm::length(axes[2]) > 0) placed.pivot.rotation = Quat(z_axis, Vec3(glm::normalize(axes[2])));
    }
}

Result<void> check_tree(std::span<const cgltf_node> nodes) {
    for (const cgltf_node& node : nodes) {
        std::size_t depth = 0;
        for (const cgltf_node* above = &node; above != nullptr; above = above->parent) {
            if (++depth > nodes.size()) return failure("The model's nodes form a cycle.");
        }
        if (depth > max_depth) return failure(printed("The model's nodes are nested more than %zu deep.", max_depth));
    }
    return {};
}

/// Of the default scene, or else of the first, or else of the whole file.
std::vector<const cgltf_node*> roots_of(const Document& document) {
    const cgltf_scene* scene = document->scene;
    if (scene == nullptr && document->scenes_count > 0) scene = document->scenes;
    std::vector<bool> is_shown(document->nodes_count, scene == nullptr);
    if (scene != nullptr) {
        for (const cgltf_node* root : std::span(scene->nodes, scene->nodes_count))
            is_shown[root - document->nodes] = true;
    }
    std::vector<const cgltf_node*> roots;
    for (const cgltf_node& node : std::span(document->nodes, document->nodes_count)) {
        if (node.parent == nullptr && is_shown[&node - document->nodes]) roots.push_back(&node);
    }
    return roots;
}

/// `placed` begins as what the node takes from its parent.
void place(const Document& document, const cgltf_node& node, Placed placed, std::vector<Placed>& scene) {
    Mat4 local;
    cgltf_node_transform_local(&node, glm::value_ptr(local));
    placed.node = &node;
    placed.world *= local;
    apply_extras(placed, {document->json + node.extras.start_offset, document->json + node.extras.end_offset});
    scene.push_back(placed);
    placed.parent = scene.size() - 1;
    for (const cgltf_node* child : std::span(node.children, node.children_count))
        place(document, *child, placed, scene);
}

Result<void> check_primitives(std::span<const Placed> scene) {
    std::size_t primitives = 0;
    std::uint64_t triangles = 0;
    for (const Placed& placed : scene) {
        primitives += primitives_of(*placed.node).size();
        if (primitives > max_primitives) {
            return failure(printed("The model has more than the limit of %zu primitives.", max_primitives));
        }
        for (const cgltf_primitive& primitive : primitives_of(*placed.node)) {
            // cgltf stores whatever number the file has, which the enumeration need not be able to hold.
            if (std::bit_cast<unsigned>(primitive.type) >= cgltf_primitive_type_max_enum) {
                return failure("A primitive has a mode that is not a number from 0 to 6.");
            }
            triangles += count_triangles(primitive);
        }
    }
    if (triangles == 0) return failure("The model's scene has no triangles.");
    if (triangles <= max_triangles) return {};
    return failure(
        printed("The model has more than the limit of %zu triangles, counting every copy and both sides of "
                "double-sided ones.",
                max_triangles));
}

/// Parents first. Needs no buffers.
Result<std::vector<Placed>> scene_of(const Document& document) {
    if (document->nodes_count > max_nodes) {
        return failure(printed("The model has more than the limit of %zu nodes.", max_nodes));
    }
    if (const Result<void> tree = check_tree({document->nodes, document->nodes_count}); !tree)
        return failure(tree.error());
    std::vector<Placed> scene;
    for (const cgltf_node* root : roots_of(document)) place(document, *root, {}, scene);
    if (const Result<void> checked = check_primitives(scene); !checked) return failure(checked.error());
    return scene;
}

/// Fails with the end of a sentence about the node.
Result<std::vector<Model::Piece>> pieces_of(const Placed& placed) {
    for (int column = 0; column < 4; ++column) {
        if (!is_finite(placed.world[column])) return failure("has a transform that is not finite");
    }
    if (!is_within(placed.pivot.position, max_coordinate)) return failure("spins about a point that is too far away");
    const Mat4 from_pivot = glm::mat4_cast(glm::conjugate(placed.pivot.rotation)) *
                            glm::translate(Mat4(1), -placed.pivot.position) * placed.world;
    std::vector<Model::Piece> pieces;
    for (const cgltf_primitive& primitive : primitives_of(*placed.node)) {
        if (count_triangles(primitive) == 0) continue;
        Result<Model::Piece> piece = bake(primitive, from_pivot);
        if (!piece) return failure(piece.error());
        piece->pose = placed.pivot;
        piece->spin = placed.spin;
        piece->rgb = placed.rgb;
        pieces.push_back(std::move(*piece));
    }
    return pieces;
}

}  // namespace

Result<std::vector<std::string>> side_files_of(std::string_view bytes) {
    return Document::parse(bytes).transform([](const Document& document) { return document.side_files(); });
}

Result<Model> read(std::string_view bytes, std::span<const std::string> side_files) {
    Result<Document> document = Document::parse(bytes);
    const Result<std::vector<Placed>> scene = document.and_then(scene_of);
    if (!scene) return failure(scene.error());
    if (const Result<void> loaded = document->load(side_files); !loaded) return failure(loaded.error());

    Model model;
    for (const Placed& placed : *scene) {
        Result<std::string> name = name_of(*placed.node);
        if (!name) return failure(name.error());
        Result<std::vector<Model::Piece>> pieces = pieces_of(placed);
        if (!pieces) {
            const std::string label = name->empty() ? "" : " (" + in_quotes(*name) + ")";
            return failure(
                printed("nodes[%td]%s %s.", placed.node - (*document)->nodes, label.c_str(), pieces.error().c_str()));
        }
        model.nodes.push_back({std::move(*name), std::move(*pieces), placed.parent});
    }
    return model;
}

}  // namespace yard::gltf
