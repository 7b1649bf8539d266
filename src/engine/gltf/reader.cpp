#include "engine/gltf/reader.h"

#include "engine/core/text.h"
#include "engine/gltf/baking.h"
#include "engine/gltf/budget.h"
#include "engine/gltf/extensions.h"
#include "engine/gltf/fields.h"
#include "engine/gltf/primitive_reader.h"
#include "engine/gltf/separate_pieces.h"
#include "engine/gltf/strokes.h"

namespace yard::gltf {
namespace {

/// All that can be known of a file without its buffers.
struct Survey {
    Document document;
    NodeTree tree;
    Budget budget;
    Omissions omissions;
    bool needs_draco = false;
};

Result<void> list_needs(Survey& survey) {
    std::vector<char> is_listed(survey.document->materials_count);
    for (const PlacedNode& placed : survey.tree.scene) {
        for (const cgltf_primitive& primitive : placed.primitives()) {
            survey.needs_draco = survey.needs_draco || needs_draco(primitive);
            const cgltf_material* material = primitive.material;
            if (material == nullptr || std::exchange(is_listed[material - survey.document->materials], 1) != 0)
                continue;
            if (Result<void> listed = list_picture_files(survey.document, *material); !listed) return listed;
        }
    }
    return {};
}

Result<Survey> survey_of(std::string_view bytes) {
    Result<Document> document = Document::parse(bytes);
    if (!document) return failure(document.error());
    Result<NodeTree> tree = node_tree_of(*document);
    if (!tree) return failure(tree.error());
    Survey survey{std::move(*document), std::move(*tree)};
    Result<Budget> budget = budget_for(survey.document, survey.tree, survey.omissions);
    if (!budget) return failure(budget.error());
    survey.budget = std::move(*budget);
    if (const Result<void> listed = list_needs(survey); !listed) return failure(listed.error());
    list_unknown_extensions(survey.document, survey.omissions);
    return survey;
}

bool has_elements(const Primitive& primitive) { return !primitive.indices.empty(); }

bool is_in_reach(const Primitive& primitive, float reach) {
    return std::ranges::all_of(primitive.positions, [&](const Vec3& position) { return is_within(position, reach); });
}

std::unexpected<std::string> out_of_reach() { return failure("has a position that is not finite, or is too large"); }

class ModelBuilder {
public:
    /// The document must be loaded.
    ModelBuilder(Survey& survey, const DracoDecoder& decode_draco)
        : survey_(survey),
          reader_(survey.document, survey.tree, decode_draco, survey.budget.stroke_step, survey.omissions),
          repeated_meshes_(survey.document->meshes_count) {}

    Result<LoadedModel> build() {
        for (const PlacedNode& placed : survey_.tree.scene) add_node(placed, placed.parent, text_of(placed.node->name));
        for (std::size_t node = 0; node < survey_.tree.scene.size(); ++node) {
            const Result<void> filled = fill(node);
            if (triangles_ > max_triangles) return too_many_triangles();
            if (!filled) return refusal_of(node, filled.error());
        }
        if (bounds_.min.x > bounds_.max.x || (bounds_.min == bounds_.max && points_ == 0)) {
            return failure("The model's scene has nothing to draw.");
        }
        split_lone_mesh();
        for (std::size_t node = 0; node < contents_.size(); ++node) bake_node(node);
        loaded_.omissions = survey_.omissions.sentences();
        return std::move(loaded_);
    }

private:
    /// Of a node of the model, until it is baked.
    struct Content {
        const PlacedNode* placed;
        std::vector<Primitive> primitives;  ///< In the model's axes.
    };

    std::size_t add_node(const PlacedNode& placed, std::optional<std::size_t> parent, std::string name = "") {
        loaded_.model.nodes.push_back({.name = std::move(name), .parent = parent});
        loaded_.mesh_names.emplace_back();
        contents_.push_back({&placed});
        return contents_.size() - 1;
    }

    [[nodiscard]] std::unexpected<std::string> refusal_of(std::size_t node, const std::string& cause) const {
        const std::string& name = loaded_.model.nodes[node].name;
        const std::string label = name.empty() ? "" : " (" + in_quotes(name) + ")";
        const std::ptrdiff_t index = contents_[node].placed->node - survey_.document->nodes;
        return failure(printed("nodes[%td]%s %s.", index, label.c_str(), cause.c_str()));
    }

    /// One for each of the file's primitives, in the mesh's axes unless it is skinned.
    Result<std::vector<Primitive>> read_mesh(const PlacedNode& placed) {
        const std::size_t mesh = placed.node->mesh - survey_.document->meshes;
        const bool is_repeated = !placed.is_posed() && survey_.budget.copies[mesh] > 1;
        if (is_repeated && !repeated_meshes_[mesh].empty()) return repeated_meshes_[mesh];
        std::vector<Primitive> primitives;
        for (const cgltf_primitive& source : placed.primitives()) {
            Result<Primitive> primitive =
                element_count_of(source) == 0 ? Primitive() : reader_.read(*placed.node, source);
            if (!primitive) return failure(primitive.error());
            if (!is_in_reach(*primitive, std::numeric_limits<float>::max())) return out_of_reach();
            if (is_repeated && survey_.budget.repeated_share < 1 && !primitive->is_strokes()) {
                primitive = simplified(*primitive, survey_.budget.repeated_share);
            }
            primitives.push_back(std::move(*primitive));
        }
        if (is_repeated) repeated_meshes_[mesh] = primitives;
        return primitives;
    }

    /// These fail with the end of a sentence about the node.
    Result<void> fill(std::size_t node) {
        const PlacedNode& placed = *contents_[node].placed;
        if (placed.primitives().empty()) return {};
        for (int column = 0; column < 4; ++column) {
            if (!is_finite(placed.world[column])) return failure("has a transform that is not finite");
        }
        if (!is_within(placed.pivot.position, max_coordinate))
            return failure("spins about a point that is too far away");
        const cgltf_material* material = placed.primitives()[0].material;
        std::string& mesh_name = loaded_.mesh_names[node] = shared_name_of(placed.node->mesh->name);
        if (mesh_name.empty() && material != nullptr) mesh_name = shared_name_of(material->name);

        Result<std::vector<Primitive>> mesh = read_mesh(placed);
        if (!mesh) return failure(mesh.error());
        if (placed.instance_count() == 0) return place(std::move(*mesh), Instance(), node);
        const Result<std::vector<Instance>> instances = instances_of(placed);
        if (!instances) return failure(instances.error());
        for (const Instance& instance : *instances) {
            if (normal_matrix_of(instance.transform) == glm::dmat3(0)) continue;
            Result<void> done = place(*mesh, instance, survey_.budget.merges_instances ? node : add_node(placed, node));
            if (!done) return done;
        }
        return {};
    }

    /// Adds a copy of the node's mesh to any that it has.
    Result<void> place(std::vector<Primitive> mesh, const Instance& instance, std::size_t node) {
        auto& [placed, primitives] = contents_[node];
        const std::span<const cgltf_primitive> sources = placed->primitives();
        for (std::size_t at = 0; at < mesh.size(); ++at) {
            Primitive& primitive = mesh[at];
            if (primitive.topology == Topology::Points) points_ += primitive.indices.size();
            if (primitive.topology == Topology::Triangles) triangles_ += primitive.indices.size() / 3;
            if (triangles_ > max_triangles) return too_many_triangles();
            primitive.transform((is_skinned(*placed->node, sources[at]) ? Mat4(1) : placed->world) *
                                instance.transform);
            if (instance.tint) primitive.tint(*instance.tint);
            if (!is_in_reach(primitive, max_coordinate)) return out_of_reach();
            for (const Vec3& position : primitive.positions) bounds_.include(position);
            if (!primitives.empty()) primitives[at].append(primitive);
        }
        if (primitives.empty()) primitives = std::move(mesh);
        return {};
    }

    void split_lone_mesh() {
        const auto has_mesh = [](const Content& content) {
            return std::ranges::any_of(content.primitives, has_elements);
        };
        if (std::ranges::count_if(contents_, has_mesh) != 1) return;
        const std::size_t node = std::ranges::find_if(contents_, has_mesh) - contents_.begin();
        std::vector<Primitive> faces;
        std::vector<Primitive> rest;
        for (Primitive& primitive : contents_[node].primitives)
            (primitive.is_strokes() ? rest : faces).push_back(std::move(primitive));
        std::vector<std::vector<Primitive>> pieces = separate_pieces(faces, survey_.needs_draco);
        if (pieces.empty()) {
            for (Primitive& primitive : faces) rest.push_back(std::move(primitive));
        }
        contents_[node].primitives = std::move(rest);
        for (std::vector<Primitive>& piece : pieces) {
            const std::size_t child = add_node(*contents_[node].placed, node);
            if (faces.size() > 1) loaded_.mesh_names[child] = piece[0].paint->name;  // It tells the pieces apart.
            contents_[child].primitives = std::move(piece);
        }
    }

    void bake_node(std::size_t node) {
        const PlacedNode& placed = *contents_[node].placed;
        const Pose& pivot = placed.pivot;
        const Mat4 from_pivot =
            glm::mat4_cast(glm::conjugate(pivot.rotation)) * glm::translate(Mat4(1), -pivot.position);
        const float size = bounds_.min == bounds_.max ? 1 : glm::length(bounds_.size());
        for (Primitive& primitive : contents_[node].primitives) {
            if (!has_elements(primitive)) continue;
            if (primitive.is_strokes()) primitive = thickened(primitive, size, points_);
            if (from_pivot != Mat4(1)) primitive.transform(from_pivot);
            Model::Piece& piece = loaded_.model.nodes[node].pieces.emplace_back(bake(std::move(primitive)));
            piece.pose = pivot;
            piece.spin = placed.spin;
            piece.rgb = placed.rgb;
        }
    }

    Survey& survey_;
    PrimitiveReader reader_;
    std::vector<std::vector<Primitive>> repeated_meshes_;  ///< By mesh, so that each is decoded once.
    std::vector<Content> contents_;
    LoadedModel loaded_;
    Bounds bounds_;
    std::size_t triangles_ = 0;
    std::size_t points_ = 0;
};

}  // namespace

Result<Needs> needs_of(std::string_view bytes) {
    const Result<Survey> survey = survey_of(bytes);
    if (!survey) return failure(survey.error());
    return Needs{survey->document.side_files(), survey->needs_draco};
}

Result<LoadedModel> read(std::string_view bytes, std::span<const std::optional<std::string>> side_files,
                         const DracoDecoder& decode_draco) {
    Result<Survey> survey = survey_of(bytes);
    if (!survey) return failure(survey.error());
    const Result<void> loaded = survey->document.load(side_files);
    Result<LoadedModel> model = loaded ? ModelBuilder(*survey, decode_draco).build() : failure(loaded.error());
    if (!model) model.error() += unmet_requirement(survey->document);
    return model;
}

}  // namespace yard::gltf
