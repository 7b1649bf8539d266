// correction.h: hides the jump when a predicted pose is put right, by drawing the error and easing it out.
#pragma once

#include "engine/core/maths.h"

namespace yard::net {

class Correction {
public:
    /// Easing is never faster than this, so a large error takes longer.
    static constexpr float max_speed_mps = 5;

    void add(const Pose& predicted, const Pose& corrected);
    void advance(float elapsed_s);
    [[nodiscard]] Pose applied_to(const Pose& pose) const;

private:
    Pose error_;
    bool is_easing_ = false;
};

/// Moves and turns the pose by as much as the one from `from` to `to` did, about its own position.
[[nodiscard]] Pose shifted(const Pose& pose, const Pose& from, const Pose& to);

}  // namespace yard::net
