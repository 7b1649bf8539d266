#include "engine/gltf/node_tree.h"

#include <glm/gtc/type_ptr.hpp>

#include "engine/core/json.h"
#include "engine/core/text.h"
#include "engine/gltf/accessor.h"
#include "engine/gltf/fields.h"
#include "engine/gltf/limits.h"
#include "engine/gltf/primitive.h"

namespace yard::gltf {
namespace {

constexpr double max_extra = 1e6;

/// Extras may hold anything, so what is not a number was meant for someone else.
std::optional<float> number_in(const nlohmann::json& extras, std::string_view key, double min) {
    std::string fault;
    const double number = json::Field(extras, fault)[key].number(min, max_extra);
    return fault.empty() ? std::optional<float>(number) : std::nullopt;
}

void apply_extras(PlacedNode& placed, std::string_view text) {
    if (!text.contains("\"spin\"") && !text.contains("\"rgb\"")) return;
    const auto extras = json::parse(text);
    if (!extras) return;
    placed.rgb = number_in(**extras, "rgb", 0).value_or(placed.rgb);
    if (const std::optional<float> spin = number_in(**extras, "spin", -max_extra)) {
        placed.spin = is_mirror(placed.world) ? -*spin : *spin;
        placed.pivot = {placed.world[3]};
        const Vec3 axis = direction_of(DVec3(placed.world[2]));
        if (axis != Vec3(0)) placed.pivot.rotation = Quat(z_axis, axis);
    }
}

bool is_switched_off(const cgltf_node& node) {
    const std::string_view text = extension_of(node, "KHR_node_visibility");
    if (text.empty()) return false;
    const auto visibility = json::parse(text);
    std::string fault;
    return visibility && !json::Field(**visibility, fault)["visible"].boolean() && fault.empty();
}

class TreeWalker {
public:
    explicit TreeWalker(const Document& document)
        : document_(document), tree_{.worlds = std::vector<Mat4>(document->nodes_count)} {}

    Result<NodeTree> walk() {
        const cgltf_scene* scene = document_->scene;
        if (scene == nullptr && document_->scenes_count > 0) scene = document_->scenes;
        std::vector<char> is_shown(document_->nodes_count, scene == nullptr ? 1 : 0);
        if (scene != nullptr) {
            for (const cgltf_node* root : std::span(scene->nodes, scene->nodes_count))
                is_shown[root - document_->nodes] = 1;
        }
        for (std::size_t index = 0; index < document_->nodes_count; ++index) {
            if (document_->nodes[index].parent != nullptr) continue;
            const std::size_t before = tree_.scene.size();
            if (Result<void> placed = place(document_->nodes[index], {}, 1); !placed) return failure(placed.error());
            if (is_shown[index] == 0) tree_.scene.resize(before);
        }
        // Each has one parent at most, so those that no root leads to are in a cycle or under one.
        if (reached_ < document_->nodes_count) return failure("The model's nodes form a cycle.");
        return std::move(tree_);
    }

private:
    /// `placed` begins as what the node takes from its parent.
    Result<void> place(const cgltf_node& node, PlacedNode placed, std::size_t depth) {
        if (depth > max_depth) return failure(printed("The model's nodes are nested more than %zu deep.", max_depth));
        Mat4 local;
        cgltf_node_transform_local(&node, glm::value_ptr(local));
        placed.node = &node;
        placed.world *= local;
        placed.is_visible = placed.is_visible && !is_switched_off(node);
        apply_extras(placed, {document_->json + node.extras.start_offset, document_->json + node.extras.end_offset});
        const std::string_view instancing = extension_of(node, "EXT_mesh_gpu_instancing");
        for (std::size_t at = 0; const char* name : {"TRANSLATION", "ROTATION", "SCALE", "_COLOR_0"}) {
            const std::optional<std::size_t> index =
                index_in(instancing, document_->accessors_count, "attributes", name);
            if (!index && instancing.contains(printed("\"%s\"", name))) {
                return failure(
                    printed("nodes[%td] has an instances' %s that is out of range.", &node - document_->nodes, name));
            }
            placed.instancing[at++] = index ? &document_->accessors[*index] : nullptr;
        }

        ++reached_;
        tree_.worlds[&node - document_->nodes] = placed.world;
        tree_.scene.push_back(placed);
        placed.parent = tree_.scene.size() - 1;
        for (const cgltf_node* child : std::span(node.children, node.children_count)) {
            if (Result<void> below = place(*child, placed, depth + 1); !below) return below;
        }
        return {};
    }

    const Document& document_;
    NodeTree tree_;
    std::size_t reached_ = 0;
};

}  // namespace

std::span<const cgltf_primitive> PlacedNode::primitives() const {
    if (node->mesh == nullptr || !is_visible) return {};
    if (node->skin == nullptr && normal_matrix_of(world) == glm::dmat3(0)) return {};
    return {node->mesh->primitives, node->mesh->primitives_count};
}

std::size_t PlacedNode::instance_count() const {
    for (const cgltf_accessor* accessor : instancing) {
        if (accessor != nullptr) return accessor->count;
    }
    return 0;
}

Result<NodeTree> node_tree_of(const Document& document) {
    if (document->nodes_count > max_nodes) {
        return failure(printed("The model has more than the limit of %zu nodes.", max_nodes));
    }
    return TreeWalker(document).walk();
}

Result<std::vector<Instance>> instances_of(const PlacedNode& placed) {
    const std::size_t count = placed.instance_count();
    std::array<Accessor, 4> parts;
    for (std::size_t at = 0; at < parts.size(); ++at) {
        if (placed.instancing[at] == nullptr) continue;
        parts[at] = Accessor::open(*placed.instancing[at]).value_or(Accessor());
        if (parts[at].size() != count || parts[at].components() < (at == 1 ? 4 : 3)) {
            return failure("has instances that differ in count, have the wrong type, or run past their buffer view");
        }
    }
    const auto& [translations, rotations, scales, tints] = parts;
    std::vector<Instance> instances(count);
    for (std::size_t index = 0; auto& [transform, tint] : instances) {
        if (rotations.size() > 0) {
            const Vec4 turn = rotations.vector_at(index);
            transform = glm::mat4_cast(glm::normalize(Quat(turn.w, turn.x, turn.y, turn.z)));
        }
        if (scales.size() > 0) transform = glm::scale(transform, Vec3(scales.vector_at(index)));
        if (translations.size() > 0) transform[3] = {Vec3(translations.vector_at(index)), 1};
        if (tints.size() > 0) tint = tints.vector_at(index);
        ++index;
    }
    return instances;
}

}  // namespace yard::gltf
