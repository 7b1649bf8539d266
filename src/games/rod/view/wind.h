// wind.h: the wind and what it moves: sand, tumbleweeds and the windmills' sails. It dies down when the player is
// idle, so that a yard at rest has nothing to draw.
#pragma once

#include <array>

#include "engine/core/random.h"
#include "engine/scene/scene.h"
#include "games/rod/sim/car.h"

namespace yard::rod {

class Wind {
public:
    static constexpr Vec2 direction{-0.6f, -0.8f};
    /// It blows in full for this long after the player last did anything, and then takes `dying_s` to drop.
    static constexpr float lasting_s = 16;
    static constexpr float dying_s = 4;

    Wind();

    void update(const Car& car, bool is_player_active, float elapsed_s, bool reduced_motion);
    void add_to(Scene& scene, Vec3 focus) const;

    /// From 1 while the player is active to 0 once they have been idle for a while.
    [[nodiscard]] float activity() const { return activity_; }
    /// The same, but always 0 with reduced motion.
    [[nodiscard]] float strength() const { return strength_; }

private:
    struct Tumbleweed {
        Vec2 place;
        float age_s = 0;
    };

    void roll(Tumbleweed& weed, const Car& car, float elapsed_s);
    void add_sand(Scene& scene, Vec3 focus) const;

    MeshHandle tumbleweed_;
    MeshHandle sails_;
    /// The first crosses the opening view, behind the rod.
    std::array<Tumbleweed, 3> weeds_{{{{-4.2f, 5.2f}, 2}, {{12, 9}, 7}, {{-14, 22}, 12}}};
    Random random_{5};
    float sail_turn_ = 0;
    float idle_s_ = 0;
    float activity_ = 1;
    float strength_ = 1;
};

}  // namespace yard::rod
