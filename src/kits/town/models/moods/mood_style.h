// mood_style.h: what each mood looks like: its light, its colours and what falls from its sky.
#pragma once

#include <array>
#include <utility>

#include "engine/scene/precipitation.h"
#include "kits/town/maps/looks.h"

namespace yard::models {

struct MoodStyle {
    Look look;     ///< Its haze suits a view 25 m high.
    Colour grass;  ///< Every lawn's own colour is drawn toward it.
    std::array<Colour, 4> leaves;
    std::array<Colour, 3> flowers;
    float lamp_brightness = 1;  ///< Lamps must be dimmer over snow than in the dark.
    // The shares of a lawn that have each kind of cover.
    float tuft_share = 1;
    float meadow_share = 0.9f;
    float flower_share = 0.35f;
    float fallen_leaf_share = 0;
    Precipitation fall;

    [[nodiscard]] bool has_lamps_lit() const { return (look.lighting.lamps & std::to_underlying(Lamp::Night)) != 0; }
    [[nodiscard]] Colour lawn_colour(Colour own) const;
};

[[nodiscard]] const MoodStyle& style_of(maps::Mood mood);

}  // namespace yard::models
