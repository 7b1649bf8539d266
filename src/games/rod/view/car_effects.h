// car_effects.h: the rod's cosmetic motion and particles: engine start, shake, lean, dust and confetti.
#pragma once

#include "engine/scene/particles.h"
#include "games/rod/sim/session.h"
#include "games/rod/view/cues.h"
#include "kits/hotrod/models/rod_meshes.h"

namespace yard::rod {

class CarEffects {
public:
    struct Frame {
        const Session& session;
        float elapsed_s;
        bool reduced_motion;
        float darkness;
        float activity;  ///< As it falls from 1 to 0, an idling engine is drawn coming to rest.
    };

    CarEffects();

    void update(const Frame& now, Cues& cues);
    /// Responds to a cue with a jolt, dust or confetti.
    void react(Cue cue);
    /// The next update takes the engine's state as it is, with no start or stall cue.
    void reset() { was_open_.reset(); }
    void add_to(Scene& scene) const;

    [[nodiscard]] const hotrod::models::RodPose& rod_pose() const { return rod_pose_; }
    /// Whether the engine has finished starting.
    [[nodiscard]] bool is_running() const { return was_open_.value_or(false) && crank_left_s_ <= 0; }
    /// Apart from an engine that idles.
    [[nodiscard]] bool is_still() const;

private:
    void turn_engine(const Frame& now, Cues& cues);
    void switch_lamps(const Frame& now);
    void lean(const Car& car, float elapsed_s);
    void raise_dust(const Car& car, float elapsed_s);

    hotrod::models::RodPose rod_pose_;
    Particles dust_;
    Particles confetti_;
    std::optional<bool> was_open_;
    float crank_left_s_ = 0;
    float seconds_since_bump_ = 1;
    float metres_since_dust_ = 0;
    float last_speed_mps_ = 0;
    Vec3 sway_{0};  ///< Roll, drop and pitch.
    Vec3 sway_rate_{0};
};

}  // namespace yard::rod
