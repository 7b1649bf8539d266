// light_grid.h: the lights that matter to a frame, and which of them reach each cell of a grid on the ground. Every
// game is wide and low, so one grid seen from above serves all views.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/frame/eye.h"
#include "engine/frame/scene_index.h"

namespace yard {

class LightGrid {
public:
    static constexpr std::size_t max_lights = 128;
    static constexpr int cells_across = 32;
    /// Numbers of lights, counted from 1, until the first 0.
    using Cell = std::array<std::uint8_t, 16>;

    /// Past the limits, those that are faintest and furthest from the eyes' targets are left out.
    void build(const Scene& scene, const SceneIndex& index, std::span<const Eye> eyes);

    /// In the world's axes.
    std::vector<Light> lights;
    std::vector<Cell> cells = std::vector<Cell>(std::size_t{cells_across} * cells_across);  ///< In rows along X.
    Vec2 origin{0};
    Vec2 cells_per_metre{0};

private:
    struct Candidate {
        Light light;
        float importance;
    };

    void offer(const Light& light, std::span<const Eye> eyes);
    void offer_all_of(const Node& node, std::uint8_t lamps, std::span<const Eye> eyes);
    void mark(std::uint8_t number, const Light& light);

    std::vector<Frustum> frustums_;
    std::vector<Candidate> candidates_;
};

}  // namespace yard
