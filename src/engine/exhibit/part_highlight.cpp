#include "engine/exhibit/part_highlight.h"

#include "engine/core/portable.h"

namespace yard::exhibit {

float ghost_pulse(float seconds) { return 0.4f + 0.15f * portable::sin(2 * pi * glm::fract(seconds)); }

void make_ghost(std::span<Node> part, float opacity) {
    for (Node& node : part) {
        node.opacity = opacity;
        node.casts_shadow = false;
        node.skips_depth_write = true;
        node.brightness = 0;
        node.overlay = {.colour = 0x2fe673, .unlit_mix = 1};
    }
}

void make_hovered(std::span<Node> part) {
    for (Node& node : part) {
        node.overlay = {.colour = 0xffd166, .unlit_mix = 0.16f};
        node.outline = 0xffd166;
    }
}

void make_pale(std::span<Node> part, Colour backdrop, float share) {
    for (Node& node : part) {
        node.overlay.colour = backdrop;
        node.overlay.unlit_mix = share;
        node.casts_shadow &= share < 0.5f;
    }
}

std::optional<float> distance_to_part(const Ray& ray, std::span<const Node> part) {
    std::optional<float> nearest;
    for (const Node& node : part) {
        const auto distance = distance_to_surface(ray, node);
        if (distance && (!nearest || *distance < *nearest)) nearest = distance;
    }
    return nearest;
}

}  // namespace yard::exhibit
