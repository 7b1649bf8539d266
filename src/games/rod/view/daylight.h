// daylight.h: the yard's light at each hour that a player can choose, and the change from one to another.
#pragma once

#include "engine/scene/look.h"

namespace yard::rod {

enum class Hour : std::uint8_t { Day, Dusk, Night };

struct Sky {
    Lighting lighting;
    Backdrop backdrop;
    float haze_depth_m = 0;
    float heat_haze = 0;
    float darkness = 0;  ///< From 0 by day to 1 at night.
};

class Daylight {
public:
    /// Each redraws every shadow and reflection, so there are few.
    static constexpr int steps = 8;
    static constexpr float change_s = 1;

    /// Returns whether the light is changing. The first call takes the hour at once.
    bool move_toward(Hour hour, float elapsed_s);
    /// Leaves the weather and the surroundings as they are.
    void apply_to(Look& look) const;
    [[nodiscard]] float darkness() const { return now_.darkness; }

private:
    [[nodiscard]] static const Sky& sky_at(Hour hour);

    std::optional<Hour> hour_;
    Sky now_ = sky_at(Hour::Day);
    Sky from_ = now_;
    float progress_ = 1;
};

}  // namespace yard::rod
