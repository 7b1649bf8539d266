// ground.h: the height of the ground as it is drawn. Maps put most things at y = 0 whether the floor there is a
// little lower or a path lies on it; drawn as written, they would hover or sink. Park's play ignores all this.
#pragma once

#include <vector>

#include "engine/core/colour.h"
#include "kits/town/maps/layout.h"

namespace yard::maps {

inline constexpr float road_top_m = 0.008f;
/// Flat things closer together than this flicker.
inline constexpr float layer_m = 0.002f;
inline constexpr int max_layers_down = 8;
/// A floor this large is the landscape and not a yard within it.
inline constexpr double landscape_m2 = 2500;

/// The ground at one spot, as seen from above.
struct Terrain {
    SurfaceLook look;  ///< Plain for a road, a path and whatever else is hard and bare.
    Colour colour;
    float top;
};

/// A surface's own look, or for one that has none, the grass, sand, snow or water that its colour suggests.
[[nodiscard]] SurfaceLook apparent_look(const Surface& surface);

class Ground {
public:
    Ground(const Map& map, const Layout& layout);

    /// The top of whatever something at this point would stand on; its own height if there is nothing near.
    [[nodiscard]] float height_at(Vec3 point) const;
    /// The highest ground near y = 0 anywhere under the area.
    [[nodiscard]] float highest_under(const Footprint& area) const;

    /// The highest road, path or surface there, or else the plain. Objects, and surfaces overhead, do not count.
    [[nodiscard]] Terrain terrain_at(DVec2 point) const;

    /// The level of the endless plain around the map, and its colour.
    [[nodiscard]] float plain_height() const { return plain_height_; }
    [[nodiscard]] Colour plain_colour() const { return plain_colour_; }
    [[nodiscard]] SurfaceLook plain_look() const { return plain_look_; }

private:
    struct Cover {
        Footprint area;
        float top;
        SurfaceLook look = SurfaceLook::Plain;
        Colour colour = 0x666c76;
        bool is_overhead = false;
    };

    std::vector<Cover> covers_;
    float plain_height_;
    Colour plain_colour_;
    SurfaceLook plain_look_ = SurfaceLook::Grass;
};

/// Of the middle of the object's underside, once it has been set down on the ground.
[[nodiscard]] Pose resting_pose(const Object& object, const Layout& layout, const Ground& ground);

/// From a surface's #RRGGBB.
[[nodiscard]] Colour colour_of(const std::string& written);

}  // namespace yard::maps
