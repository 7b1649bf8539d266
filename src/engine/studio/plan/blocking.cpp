#include "engine/studio/plan/blocking.h"

namespace yard::studio {
namespace {

using ModelPart = exhibit::ExhibitModel::Part;

constexpr int cells_across = 96;
constexpr float depth_steps = 255;
/// Parts that only touch are this close, after rounding.
constexpr int touching_steps = 1;
/// So that a part of very many large triangles takes no longer than an ordinary one, only some of them are drawn.
constexpr std::size_t most_cells_drawn = 300'000;

float area_between(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// The cells whose centres are in a rectangle. Centres are at whole numbers.
struct Cells {
    glm::ivec2 first;
    glm::ivec2 end;

    static Cells within(Vec2 min, Vec2 max) { return {glm::ceil(min), glm::floor(max) + 1.0f}; }
    [[nodiscard]] Cells shared_with(const Cells& other) const {
        return {glm::max(first, other.first), glm::min(end, other.end)};
    }
    [[nodiscard]] std::size_t count() const {
        const glm::uvec2 size(glm::max(end - first, 0));
        return std::size_t{size.x} * size.y;
    }
    void each(const auto& visit) const {
        for (int row = first.y; row < end.y; ++row) {
            for (int column = first.x; column < end.x; ++column) visit(glm::ivec2(column, row));
        }
    }
};

/// From the model's axes to two of cells and one of depth.
class Grid {
public:
    Grid(const Bounds& whole, int axis) : axis_(axis), origin_(whole.min) {
        const float least_size = std::max(glm::length(whole.size()) / 50, 1e-20f);
        scale_ = Vec3(cells_across - 1, cells_across - 1, depth_steps) / turned(glm::max(whole.size(), least_size));
    }
    /// It is shifted a little, or the straight edges of a regular model would run through the cells' centres.
    [[nodiscard]] Vec3 place_of(Vec3 point) const { return turned(point - origin_) * scale_ + Vec3(0.37f, 0.41f, 0); }

private:
    [[nodiscard]] Vec3 turned(Vec3 vector) const {
        return {vector[(axis_ + 1) % 3], vector[(axis_ + 2) % 3], vector[axis_]};
    }

    int axis_;
    Vec3 origin_;
    Vec3 scale_;
};

/// Where one part begins and ends along an axis, in each cell.
class DepthMap {
public:
    struct Span {
        std::uint8_t first = UINT8_MAX;
        std::uint8_t last = 0;

        [[nodiscard]] bool is_empty() const { return first > last; }
    };

    DepthMap(const ModelPart& part, const Grid& grid)
        : cells_(
              Cells::within(Vec2(grid.place_of(part.bounds.min)) - 1.0f, Vec2(grid.place_of(part.bounds.max)) + 1.0f)),
          spans_(cells_.count()) {
        std::vector<Vec3> places;
        for (const Model::Piece& piece : part.pieces) {
            places.clear();
            for (const Vertex& vertex : piece.mesh->vertices)
                places.push_back(grid.place_of(piece.pose.to_world(vertex.position)));
            draw(places, piece.mesh->indices, most_cells_drawn / part.pieces.size());
        }
        // A small or thin part may fall between the centres.
        if (covered_ > 0) return;
        for (const Model::Piece& piece : part.pieces) {
            for (const Vertex& vertex : piece.mesh->vertices) {
                const Vec3 place = grid.place_of(piece.pose.to_world(vertex.position));
                mark(glm::round(Vec2(place)), place.z);
            }
        }
    }

    [[nodiscard]] const Cells& cells() const { return cells_; }
    [[nodiscard]] Span at(glm::ivec2 cell) const { return spans_[index_of(cell)]; }
    [[nodiscard]] float share_of(int cells) const { return static_cast<float>(cells) / std::max(covered_, 1); }

private:
    [[nodiscard]] std::size_t index_of(glm::ivec2 cell) const {
        return (cell.y - cells_.first.y) * (cells_.end.x - cells_.first.x) + cell.x - cells_.first.x;
    }

    void mark(glm::ivec2 cell, float depth) {
        Span& span = spans_[index_of(glm::clamp(cell, cells_.first, cells_.end - 1))];
        const auto step = static_cast<std::uint8_t>(std::clamp(depth, 0.0f, depth_steps));
        covered_ += span.is_empty() ? 1 : 0;
        span = {std::min(span.first, step), std::max(span.last, step)};
    }

    void draw(std::span<const Vec3> places, std::span<const std::uint32_t> indices, std::size_t most_cells) {
        struct Triangle {
            std::array<Vec3, 3> corners;
            Cells cells;
        };
        std::vector<Triangle> triangles;
        std::size_t work = 0;
        for (std::size_t at = 0; at < indices.size(); at += 3) {
            const std::array corners{places[indices[at]], places[indices[at + 1]], places[indices[at + 2]]};
            const auto& [a, b, c] = corners;
            const Cells cells = Cells::within(glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c)));
            if (cells.count() > 0) triangles.push_back({corners, cells});
            work += cells.count();
        }
        const std::size_t stride = 1 + work / std::max(most_cells, 4 * cells_.count());
        for (std::size_t at = 0; at < triangles.size(); at += stride) fill(triangles[at].corners, triangles[at].cells);
    }

    void fill(const std::array<Vec3, 3>& corners, const Cells& cells) {
        const Vec3 first_side = corners[1] - corners[0];
        const Vec3 second_side = corners[2] - corners[0];
        const float area = area_between(first_side, second_side);
        if (area == 0) return;
        cells.each([&](glm::ivec2 cell) {
            const Vec2 from_corner = Vec2(cell) - Vec2(corners[0]);
            const float u = area_between(from_corner, second_side) / area;
            const float v = area_between(first_side, from_corner) / area;
            if (u >= 0 && v >= 0 && u + v <= 1) mark(cell, corners[0].z + u * first_side.z + v * second_side.z);
        });
    }

    Cells cells_;
    std::vector<Span> spans_;
    int covered_ = 0;
};

/// In how many cells the second has anything ahead of the first, and in how many the reverse.
std::pair<int, int> cells_in_the_way(const DepthMap& first, const DepthMap& second) {
    std::pair counts(0, 0);
    first.cells().shared_with(second.cells()).each([&](glm::ivec2 cell) {
        const DepthMap::Span one = first.at(cell);
        const DepthMap::Span other = second.at(cell);
        if (one.is_empty() || other.is_empty()) return;
        counts.first += other.last > one.first + touching_steps ? 1 : 0;
        counts.second += one.last > other.first + touching_steps ? 1 : 0;
    });
    return counts;
}

}  // namespace

Blocking::Blocking(std::span<const ModelPart* const> parts, const Bounds& whole)
    : count_(parts.size()), shares_(count_ * count_) {
    for (int direction = 0; direction < direction_count; direction += 2) {
        const Grid grid(whole, axis_of(direction));
        std::vector<DepthMap> maps;
        maps.reserve(count_);
        for (const ModelPart* part : parts) maps.emplace_back(*part, grid);
        for (std::size_t one = 0; one < count_; ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                const auto [ahead, behind] = cells_in_the_way(maps[one], maps[other]);
                shares_[one * count_ + other][direction] = maps[one].share_of(ahead);
                shares_[one * count_ + other][direction + 1] = maps[one].share_of(behind);
                shares_[other * count_ + one][direction] = maps[other].share_of(behind);
                shares_[other * count_ + one][direction + 1] = maps[other].share_of(ahead);
            }
        }
    }
}

}  // namespace yard::studio
