// refinement.h: what is worked out once from a scene's fixed nodes. The first frame does without it, and each frame
// after does one step, so a game starts at once and is fully lit a fraction of a second later.
#pragma once

#include <bitset>

#include "engine/frame/draw_list.h"

namespace yard {

struct RefinementStep {
    enum class Kind : std::uint8_t { DistantShadows, GroundColours, Heights, Occlusion, ProbeFace };

    Kind kind = Kind::DistantShadows;
    int part = 0;  ///< The strip of the occlusion, or the face of the probe.
    Eye eye;
    Draws draws;
};

class Refinement {
public:
    static constexpr int occlusion_strips = 4;
    static constexpr int probe_texels = 128;

    /// Lists at most `max_steps` of those that are due.
    /// A parallel view lies within its sharp shadows, so only a perspective needs distant ones.
    void plan(const Look& look, Quality quality, bool has_perspective, int max_steps, const SceneIndex& index,
              DrawList& list);
    [[nodiscard]] bool is_finished() const { return due_.none() && !is_probe_stale_; }

    std::vector<RefinementStep> steps;

    // What there is to use, once this frame's steps are done.
    std::optional<Eye> distant_sun;
    bool has_occlusion = false;
    bool has_probe = false;
    /// With no probe yet, the reflections are of the sky alone, which is quick enough to draw at once.
    bool redraws_sky = false;

private:
    static constexpr int first_strip = 3;
    static constexpr int first_face = first_strip + occlusion_strips;
    static constexpr int step_count = first_face + 6;

    void note_changes(const Look& look, Quality quality, const SceneIndex& index);
    void request(int first, int end);
    void take_step(int number, const SceneIndex& index, DrawList& list);

    std::bitset<step_count> due_;
    bool has_perspective_ = false;
    bool is_probe_stale_ = false;
    Look look_;
    Quality quality_ = Quality::Low;
};

}  // namespace yard
