// tile.h: lays a road tile's asphalt, pavements and markings. Where they go is up to each recipe.
#pragma once

#include "kits/town/models/roads/road_line.h"

namespace yard::models::roads {

inline constexpr float pavement_m = 0.5f;
inline constexpr float lane_m = 2;  ///< From the centre line to the kerb.

/// Turned about the origin; each quarter takes +Z to +X.
[[nodiscard]] Outline turned(Outline path, int quarters);

class Tile {
public:
    explicit Tile(Modeller& model) : model_(model) {}

    /// A kerb with its pavement on its left and its gutter on its right. Give a tile's kerbs in order round it.
    /// A dropped kerb lets cars over its middle.
    void kerb(const Outline& line, bool is_dropped = false);
    /// Lays asphalt between all the kerbs so far.
    void surface();
    /// Paves the whole of a square tile, under everything else.
    void pave(float size);
    /// A lawn inside a kerb, at the origin.
    void island(float radius);

    /// Dashes that keep their rhythm from tile to tile if the line is a multiple of four steps long.
    void dashes(const Outline& line);
    /// A solid white line.
    void line(float from_x, float from_z, float to_x, float to_z, float width, int quarters = 0);
    /// Stripes across a road that runs along X, before it is turned.
    void zebra(float x, float length, int stripes, int quarters);
    void arrow(float x, float z, float heading_degrees);
    void manhole(float x, float z);

private:
    Modeller& model_;
    Outline carriageway_;
};

}  // namespace yard::models::roads
