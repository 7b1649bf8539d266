// draw_list.h: culls a scene for each pass, picks levels of detail, and batches what is left.
#pragma once

#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "engine/frame/blind_spots.h"
#include "engine/frame/eye.h"
#include "engine/frame/scene_index.h"

namespace yard {

/// One draw call: a run of the frame's slots that share a mesh.
struct Batch {
    const MeshHandle* mesh;  ///< Valid until the next frame.
    std::uint32_t first;
    std::uint32_t count;
    Features features;
    bool skips_depth_write = false;
};

struct Draws {
    std::vector<Batch> solids;
    std::vector<Batch> translucent;  ///< From back to front.
    std::vector<Batch> outlined;
    Bounds moving_bounds;
    Bounds outlined_bounds;
};

/// Which nodes a pass wants.
struct Query {
    Eye eye;
    float error_px = 1;
    Quality quality = Quality::Low;
    std::uint8_t viewers = viewers::all;
    std::uint8_t traits = 0;  ///< A node must have all of these.
    bool has_still = true;
    bool has_moving = true;
    bool is_all_solid = false;  ///< To the sun, glass is solid too.
    bool is_layered = false;
    std::span<const Occluder> occluders;
    float top_above_m = std::numeric_limits<float>::lowest();
    float bottom_below_m = std::numeric_limits<float>::max();
};

/// Keep one: once it has grown, it allocates nothing.
class DrawList {
public:
    void clear() { slots_.clear(); }
    /// Replaces `draws`.
    void collect(const SceneIndex& index, const Query& query, Draws& draws);

    /// Of every batch since it was cleared.
    [[nodiscard]] std::span<const std::uint32_t> slots() const { return slots_; }

private:
    struct Sorted {
        float order;
        std::uint32_t slot;
        std::uint32_t bucket;
    };

    void consider(const SceneIndex& index, const Query& query, const Frustum& frustum,
                  std::span<const std::uint32_t> slots);
    void add_sorted(const SceneIndex& index, std::vector<Sorted>& nodes, std::vector<Batch>& batches);

    BlindSpots blind_spots_;
    std::vector<std::uint32_t> slots_;
    std::vector<std::vector<std::uint32_t>> buckets_;  ///< Slots, for each level of each mesh.
    std::vector<Sorted> large_, translucent_, outlined_;
};

}  // namespace yard
