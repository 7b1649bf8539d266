// ground.h: the height of the ground as it is drawn. Maps put most things at y = 0 whether the floor there is a
// little lower or a path lies on it; drawn as written, they would hover or sink. Nothing here affects play.
#pragma once

#include <vector>

#include "engine/geometry/material.h"
#include "kits/town/maps/layout.h"

namespace yard::models {

inline constexpr float road_top_m = 0.008f;
/// Flat things closer together than this flicker.
inline constexpr float layer_m = 0.002f;
inline constexpr int max_layers_down = 8;
/// A floor this large is the landscape and not a yard within it.
inline constexpr double landscape_m2 = 2500;

class Ground {
public:
    Ground(const maps::Map& map, const maps::Layout& layout);

    /// The top of whatever something at this point would stand on; its own height if there is nothing near.
    [[nodiscard]] float height_at(Vec3 point) const;
    /// The highest ground near y = 0 anywhere under the area.
    [[nodiscard]] float highest_under(const Footprint& area) const;

    /// The level of the endless plain around the map, and its colour.
    [[nodiscard]] float plain_height() const { return plain_height_; }
    [[nodiscard]] Colour plain_colour() const { return plain_colour_; }

private:
    struct Cover {
        Footprint area;
        float top;
    };

    std::vector<Cover> covers_;
    float plain_height_;
    Colour plain_colour_;
};

/// From a surface's #RRGGBB.
[[nodiscard]] Colour colour_of(const std::string& written);

}  // namespace yard::models
