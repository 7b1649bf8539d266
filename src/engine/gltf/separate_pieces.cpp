#include "engine/gltf/separate_pieces.h"

#include <meshoptimizer.h>

#include "engine/geometry/clustering.h"
#include "engine/gltf/limits.h"

namespace yard::gltf {
namespace {

using Numbers = std::vector<std::uint32_t>;

/// Union-find, in which a set is known by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(Numbers parents) : parents_(std::move(parents)) {}

    void join(std::uint32_t one, std::uint32_t other) {
        one = root_of(one);
        other = root_of(other);
        parents_[std::max(one, other)] = std::min(one, other);
    }

    /// Gives each member the number of its set, counting from 0.
    Numbers numbered() && {
        for (std::uint32_t count = 0, at = 0; at < parents_.size(); ++at) {
            parents_[at] = parents_[at] == at ? count++ : parents_[parents_[at]];
        }
        return std::move(parents_);
    }

private:
    std::uint32_t root_of(std::uint32_t member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    Numbers parents_;
};

/// For each point, the first that is equal to it.
Numbers first_equals(std::vector<Vec3> points) {
    for (Vec3& point : points) point += 0.0f;  // -0 has other bytes than 0.
    Numbers numbers(points.size());
    meshopt_generateVertexRemap(numbers.data(), nullptr, points.size(), points.data(), points.size(), sizeof(Vec3));
    Numbers firsts;
    for (std::uint32_t at = 0; at < numbers.size(); ++at) {
        if (numbers[at] == firsts.size()) firsts.push_back(at);
        numbers[at] = firsts[numbers[at]];
    }
    return numbers;
}

/// For each point, the first in its cell of a grid over them all. The shift is in cells.
Numbers first_in_cells(std::vector<Vec3> points, float cells_across, float shift) {
    Bounds box;
    for (const Vec3& point : points) box.include(point);
    const float cell = std::max({box.size().x, box.size().y, box.size().z, 1e-20f}) / cells_across;
    for (Vec3& point : points) point = glm::floor((point - box.min) / cell + shift);
    return first_equals(std::move(points));
}

/// The piece of each vertex, through all the primitives in turn.
Numbers connected_pieces(std::span<const Primitive> primitives, const std::vector<Vec3>& points, bool is_rounded) {
    DisjointSets sets(first_equals(points));
    Numbers primitive_starts;  // By vertex.
    for (const Primitive& primitive : primitives) {
        const std::uint32_t start = primitive_starts.size();
        primitive_starts.resize(start + primitive.positions.size(), start);
        for (std::size_t first = 0; first < primitive.indices.size(); first += 3) {
            for (const std::size_t other : {first + 1, first + 2})
                sets.join(start + primitive.indices[first], start + primitive.indices[other]);
        }
    }
    if (is_rounded && primitives.size() > 1) {
        // Two points within a quarter of a cell share a cell in at least one of these grids.
        for (const float shift : {0.0f, 0.25f, 0.5f, 0.75f}) {
            const Numbers firsts = first_in_cells(points, 2048, shift);
            for (std::uint32_t at = 0; at < firsts.size(); ++at) {
                if (firsts[at] < primitive_starts[at]) sets.join(at, firsts[at]);
            }
        }
    }
    return std::move(sets).numbered();
}

std::vector<Bounds> boxes_of(const Numbers& piece_of, const std::vector<Vec3>& points) {
    std::vector<Bounds> boxes(std::ranges::max(piece_of) + 1);
    for (std::size_t at = 0; at < points.size(); ++at) boxes[piece_of[at]].include(points[at]);
    return boxes;
}

void bring_within_limit(Numbers& piece_of, const std::vector<Vec3>& points) {
    constexpr std::size_t max_clustered = 50'000;  // Each is compared with every cluster.
    std::vector<Bounds> boxes = boxes_of(piece_of, points);
    if (boxes.size() > max_clustered) {
        std::vector<Vec3> centres;
        for (const Bounds& box : boxes) centres.push_back(box.centre());
        const Numbers cell_of = DisjointSets(first_in_cells(std::move(centres), 32, 0)).numbered();
        for (std::uint32_t& piece : piece_of) piece = cell_of[piece];
        boxes = boxes_of(piece_of, points);
    }
    const std::vector<std::size_t> cluster_of = clusters_of(boxes, max_separate_pieces);
    for (std::uint32_t& piece : piece_of) piece = cluster_of[piece];
}

}  // namespace

std::vector<std::vector<Primitive>> separate_pieces(std::span<const Primitive> primitives, bool is_rounded) {
    std::vector<Vec3> points;
    for (const Primitive& primitive : primitives) {
        for (const Vec3& position : primitive.positions) points.push_back(position);
    }
    if (points.empty()) return {};
    Numbers piece_of = connected_pieces(primitives, points, is_rounded);
    bring_within_limit(piece_of, points);
    const std::size_t count = std::ranges::max(piece_of) + 1;
    if (count == 1) return {};

    std::vector<std::vector<Primitive>> pieces(count);
    Renumbering renumbering;
    for (std::size_t start = 0; const Primitive& primitive : primitives) {
        std::vector<Numbers> indices(count);
        for (const std::uint32_t index : primitive.indices) indices[piece_of[start + index]].push_back(index);
        for (std::size_t piece = 0; piece < count; ++piece) {
            if (indices[piece].empty()) continue;
            const Numbers sources = renumbering.apply(indices[piece], primitive.positions.size());
            pieces[piece].push_back(primitive.with_vertices(sources, std::move(indices[piece])));
        }
        start += primitive.positions.size();
    }
    return pieces;
}

}  // namespace yard::gltf
