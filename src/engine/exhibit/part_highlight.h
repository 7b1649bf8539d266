// part_highlight.h: styles a part's nodes as a placement ghost, as hovered or as background, and ray-tests them.
#pragma once

#include <span>

#include "engine/scene/picking.h"

namespace yard::exhibit {

/// Between 0.25 and 0.55, once a second.
[[nodiscard]] float ghost_pulse(float seconds);

/// One unlit, translucent green.
void make_ghost(std::span<Node> part, float opacity);

void make_hovered(std::span<Node> part);

/// Sinks it into the backdrop, by a share from 0 to 1, so that it only says where another part is.
void make_pale(std::span<Node> part, Colour backdrop, float share);

/// How far along the ray it first meets any of these.
[[nodiscard]] std::optional<float> distance_to_part(const Ray& ray, std::span<const Node> part);

}  // namespace yard::exhibit
