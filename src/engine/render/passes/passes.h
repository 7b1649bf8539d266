// passes.h: the steps of a frame. Each leaves its result bound to a texture unit, where later ones read it.
#pragma once

#include "engine/render/device.h"

namespace yard::gl {

/// The sun's shadows, near each view and in the distance.
[[nodiscard]] std::unique_ptr<Pass> make_shadow_pass(Device& device);
/// Once: ambient occlusion, light bounced from the ground, and shores, all as seen from above.
[[nodiscard]] std::unique_ptr<Pass> make_ambient_pass(Device& device);
/// Once: the surroundings as a cube map, for reflections.
[[nodiscard]] std::unique_ptr<Pass> make_probe_pass(Device& device);
/// The scene as a level floor or water reflects it.
[[nodiscard]] std::unique_ptr<Pass> make_mirror_pass(Device& device);
/// The picture, in linear light.
[[nodiscard]] std::unique_ptr<Pass> make_scene_pass(Device& device);
/// Shade in crevices, from the picture's depth.
[[nodiscard]] std::unique_ptr<Pass> make_contact_shade_pass(Device& device);
/// The halo of whatever is brighter than white.
[[nodiscard]] std::unique_ptr<Pass> make_bloom_pass(Device& device);
/// The lens, and from linear light to the canvas.
[[nodiscard]] std::unique_ptr<Pass> make_tone_map_pass(Device& device);
/// Lines round nodes, over the finished picture.
[[nodiscard]] std::unique_ptr<Pass> make_outline_pass(Device& device);

/// The scene's lens, less what the quality leaves out.
[[nodiscard]] inline Lens lens_of(const Device& device) {
    const Lens& lens = device.scene().look.lens;
    return device.plan().settings.has_lens_effects ? lens : Lens{lens.exposure, lens.bloom, lens.vignette};
}

/// A view's part of a target that stands for the whole canvas.
[[nodiscard]] inline glm::ivec4 area_in(const Image& target, const ViewPlan& view) {
    const glm::ivec2 corner = glm::round(view.view.corner * Vec2(target.size));
    return {corner, glm::ivec2(glm::round((view.view.corner + view.view.size) * Vec2(target.size))) - corner};
}

}  // namespace yard::gl
