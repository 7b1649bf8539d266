#include "engine/gltf/size_limit.h"

#include <meshoptimizer.h>

#include "engine/core/text.h"
#include "engine/gltf/export_pictures.h"
#include "engine/gltf/limits.h"

namespace yard::gltf {
namespace {

// How far simplifying may move a surface, as shares of the model's size.
constexpr float finest_error = 0.0001f;
constexpr float shape_keeping_error = 0.01f;  ///< Beyond this, holes may close and pieces merge.
constexpr float coarsest_error = 0.06f;
constexpr float error_growth = 1.6f;

/// What its shape takes in a GLB, which is less than in a USDZ.
std::size_t bulk_of(const Surfaces::Surface& surface) {
    const std::size_t index_size = surface.points.size() <= UINT16_MAX ? 2 : 4;
    return surface.points.size() * 2 * sizeof(Vec3) + surface.indices.size() * index_size;
}

std::size_t bulk_of(const Surfaces& whole) {
    std::size_t bulk = 0;
    for (const Surfaces::Node& node : whole.nodes) {
        for (const Surfaces::Surface& surface : node.surfaces) bulk += bulk_of(surface);
    }
    return bulk;
}

/// A corner has the normal of any face that met there, so one that no longer suits its face gives way to the face's.
Surfaces::Surface with_mended_normals(const Surfaces::Surface& surface) {
    constexpr float min_smooth_cosine = 0.9f;
    std::vector<Surfaces::Point> corners;
    corners.reserve(surface.indices.size());
    for (const std::uint32_t index : surface.indices) corners.push_back(surface.points[index]);
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const std::span face = std::span(corners).subspan(first, 3);
        const Vec3 flat =
            rounded_normal(glm::cross(face[1].position - face[0].position, face[2].position - face[0].position));
        for (Surfaces::Point& corner : face) {
            if (glm::dot(corner.normal, flat) < min_smooth_cosine) corner.normal = flat;
        }
    }
    return welded(surface.material, std::move(corners));
}

/// Points that differ only by their normals become one, or every hard edge would be a seam that may not move.
Surfaces::Surface without_hard_edges(Surfaces::Surface surface) {
    auto& [material, points, indices] = surface;
    meshopt_generateShadowIndexBuffer(indices.data(), indices.data(), indices.size(), points.data(), points.size(),
                                      offsetof(Surfaces::Point, normal), sizeof(Surfaces::Point));
    points.resize(meshopt_optimizeVertexFetch(points.data(), indices.data(), indices.size(), points.data(),
                                              points.size(), sizeof(Surfaces::Point)));
    return surface;
}

struct Simplification {
    float model_size;
    float error;
    double share_that_fits;

    void apply(Surfaces::Surface& surface, const Surfaces::Material& material) const {
        constexpr std::size_t stride = sizeof(Surfaces::Point);
        const float size = meshopt_simplifyScale(&surface.points.front().position.x, surface.points.size(), stride);
        const float own_error = error * model_size < size ? error * model_size / size : 1;

        // The error measures only shape. A flat wall has none to lose, but would lose what is painted on it.
        const bool has_maps = material.coordinate_sets() > 0;
        const bool is_painted = has_maps || material.has_vertex_colours;
        const std::size_t count = surface.indices.size();
        const std::size_t target = is_painted ? count * share_that_fits * 0.9 : 0;

        Surfaces::Surface bare = without_hard_edges(surface);
        const float* positions = &bare.points.front().position.x;
        std::vector<std::uint32_t> kept(count);
        kept.resize(error <= shape_keeping_error || has_maps  // The sloppy way joins across seams.
                        ? meshopt_simplify(kept.data(), bare.indices.data(), count, positions, bare.points.size(),
                                           stride, target, own_error, 0, nullptr)
                        : meshopt_simplifySloppy(kept.data(), bare.indices.data(), count, positions, bare.points.size(),
                                                 stride, target, own_error, nullptr));
        if (kept.empty()) return;  // No part may vanish.
        bare.indices = std::move(kept);
        if (Surfaces::Surface simpler = with_mended_normals(bare); bulk_of(simpler) < bulk_of(surface)) {
            surface = std::move(simpler);
        }
    }
};

float diagonal_of(const Model& model) {
    Bounds box;
    for (const Model::Node& node : model.nodes) {
        for (const Model::Piece& piece : node.pieces) piece.add_to(box);
    }
    return glm::length(box.size());
}

double in_mebibytes(std::size_t bytes) { return static_cast<double>(bytes) / mebibyte; }

}  // namespace

Result<std::string> encode_within(std::size_t byte_limit, const Model& model, std::string (*encode)(const Surfaces&)) {
    if (model.triangle_count() == 0) return failure("There is nothing to export: no part of the model is showing.");
    const std::size_t picture_bytes = picture_bytes_of(model);
    if (picture_bytes >= byte_limit) {
        return failure(printed("The model's pictures alone take %.3g MiB, and the limit for AR is %.3g MiB.",
                               in_mebibytes(picture_bytes), in_mebibytes(byte_limit)));
    }

    Surfaces whole = surfaces_of(model);
    const double room = byte_limit - picture_bytes;
    double bytes_per_bulk = 1;
    for (Simplification step{diagonal_of(model), finest_error};; step.error *= error_growth) {
        // Encoding is slow, so it waits until the file is likely to fit, or on the last try, until it might.
        const bool is_last_try = step.error > coarsest_error;
        const double bulk = bulk_of(whole);
        if (bulk * (is_last_try ? 1 : bytes_per_bulk) <= room) {
            std::string file = encode(whole);
            if (file.size() <= byte_limit) return file;
            bytes_per_bulk = (file.size() - picture_bytes) / bulk;
        }
        if (is_last_try) {
            return failure(
                printed("The model does not fit in %.3g MiB, even when it is simplified.", in_mebibytes(byte_limit)));
        }
        step.share_that_fits = room / (bulk * bytes_per_bulk);
        for (Surfaces::Node& node : whole.nodes) {
            for (Surfaces::Surface& surface : node.surfaces) step.apply(surface, whole.materials[surface.material]);
        }
    }
}

}  // namespace yard::gltf
