#include "engine/gltf/budget.h"

#include <bit>

#include <meshoptimizer.h>

#include "engine/core/text.h"
#include "engine/gltf/limits.h"
#include "engine/gltf/primitive_reader.h"
#include "engine/gltf/strokes.h"

namespace yard::gltf {
namespace {

/// With fewer of its triangles than this, a mesh would no longer be itself.
constexpr double min_repeated_share = 1.0 / 32;

/// Of the whole scene. In doubles, which no file's counts can overflow.
struct Totals {
    double nodes = 0;
    double primitives = 0;
    double instances = 0;           ///< Of primitives.
    double single_triangles = 0;    ///< Of meshes that are shown once.
    double repeated_triangles = 0;  ///< Of the others, counting every copy.
    double stored_triangles = 0;    ///< Of those, counting one.
    double stroke_triangles = 0;
};

std::size_t copies_of(const PlacedNode& placed) { return std::max<std::size_t>(placed.instance_count(), 1); }

/// Counts the nodes, the primitives and the copies of each mesh.
Result<void> count_copies(const Document& document, const NodeTree& tree, Totals& totals, Budget& budget) {
    for (const PlacedNode& placed : tree.scene) {
        const std::span<const cgltf_primitive> primitives = placed.primitives();
        const auto instances = static_cast<double>(primitives.empty() ? 0 : placed.instance_count());
        totals.nodes += 1 + instances;
        totals.primitives += static_cast<double>(primitives.size());
        totals.instances += static_cast<double>(primitives.size()) * instances;
        if (totals.primitives > max_primitives) {
            return failure(printed("The model has more than the limit of %zu primitives.", max_primitives));
        }
        if (totals.instances > max_instances) {
            return failure(printed("The model has more than the limit of %zu instances.", max_instances));
        }
        for (const cgltf_primitive& primitive : primitives) {
            // cgltf stores whatever number the file has, which the enumeration need not be able to hold.
            if (std::bit_cast<unsigned>(primitive.type) >= cgltf_primitive_type_max_enum) {
                return failure("A primitive has a mode that is not a number from 0 to 6.");
            }
        }
        if (!primitives.empty() && !placed.is_posed())
            budget.copies[placed.node->mesh - document->meshes] += copies_of(placed);
    }
    return {};
}

void count_triangles(const Document& document, const NodeTree& tree, const Budget& budget, Totals& totals) {
    for (const PlacedNode& placed : tree.scene) {
        for (const cgltf_primitive& primitive : placed.primitives()) {
            const double elements =
                static_cast<double>(element_count_of(primitive)) * static_cast<double>(copies_of(placed));
            const std::size_t copies = placed.is_posed() ? 1 : budget.copies[placed.node->mesh - document->meshes];
            if (const Topology topology = topology_of(primitive); topology != Topology::Triangles) {
                totals.stroke_triangles += elements * triangles_in_stroke(topology);
            } else if (copies == 1) {
                totals.single_triangles += elements;
            } else {
                totals.repeated_triangles += elements;
                totals.stored_triangles += elements / static_cast<double>(copies);
            }
        }
    }
}

}  // namespace

std::unexpected<std::string> too_many_triangles() {
    return failure(printed("The model has more than the limit of %zu triangles, counting every copy.", max_triangles));
}

Result<Budget> budget_for(const Document& document, const NodeTree& tree, Omissions& omissions) {
    Budget budget{.copies = std::vector<std::size_t>(document->meshes_count)};
    Totals totals;
    if (const Result<void> counted = count_copies(document, tree, totals, budget); !counted)
        return failure(counted.error());
    count_triangles(document, tree, budget, totals);
    budget.merges_instances = totals.nodes > max_nodes || totals.primitives + totals.instances > max_primitives;

    if (totals.single_triangles + totals.stored_triangles > max_triangles + 0.5) return too_many_triangles();
    if (totals.single_triangles + totals.repeated_triangles > max_triangles) {
        // Half of the room, since a simplifier may stop short of its goal.
        budget.repeated_share = (max_triangles - totals.single_triangles) / 2 / totals.repeated_triangles;
        if (budget.repeated_share < min_repeated_share) return too_many_triangles();
        omissions.add(
            printed("Repeated meshes are simplified, since all their copies would be over the limit of %zu triangles.",
                    max_triangles));
    }
    if (totals.stroke_triangles > max_stroke_triangles) {
        budget.stroke_step =
            static_cast<std::size_t>(std::min(std::ceil(totals.stroke_triangles / max_stroke_triangles), 1e9));
        omissions.add(
            printed("Only 1 in %zu of the points and lines is drawn, since there are so many.", budget.stroke_step));
    }
    return budget;
}

Primitive simplified(const Primitive& primitive, double share) {
    constexpr std::size_t min_corners = 36;  // A box.
    const std::vector<std::uint32_t>& indices = primitive.indices;
    const std::size_t goal =
        std::max(static_cast<std::size_t>(static_cast<double>(indices.size()) * share), min_corners);
    if (goal >= indices.size()) return primitive;

    const float* positions = &primitive.positions[0].x;
    const std::size_t vertex_count = primitive.positions.size();
    std::vector<std::uint32_t> kept(indices.size());
    std::size_t size = meshopt_simplify(kept.data(), indices.data(), indices.size(), positions, vertex_count,
                                        sizeof(Vec3), goal, 1, 0, nullptr);
    const bool is_stuck = size > 2 * goal;  // On creases and seams, which the other ignores.
    if (is_stuck)
        size = meshopt_simplifySloppy(kept.data(), indices.data(), indices.size(), positions, vertex_count,
                                      sizeof(Vec3), goal, 1, nullptr);
    if (size == 0) return primitive;
    kept.resize(size);
    const std::vector<std::uint32_t> sources = Renumbering().apply(kept, vertex_count);
    Primitive fewer = primitive.with_vertices(sources, std::move(kept));
    if (is_stuck) fewer.normals.clear();
    return fewer;
}

}  // namespace yard::gltf
