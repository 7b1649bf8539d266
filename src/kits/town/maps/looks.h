// looks.h: how a map and its surfaces are drawn. Nothing here affects play.
// Links hold these by number, so a new one goes at the end of its list.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace yard::maps {

/// The time of day, weather or season.
enum class Mood : std::uint8_t { Noon, Morning, Golden, Dusk, Night, Rain, Snow, Autumn };
inline constexpr std::array<std::string_view, 8> mood_names{"noon",  "morning", "golden", "dusk",
                                                            "night", "rain",    "snow",   "autumn"};

/// What a surface is made of, or the model that fills its box.
enum class SurfaceLook : std::uint8_t {
    Plain,
    Grass,
    Sand,
    Snow,
    Soil,
    Water,
    Ice,
    Planks,
    Paving,
};
inline constexpr std::array<std::string_view, 9> look_names{"plain", "grass", "sand",   "snow",  "soil",
                                                            "water", "ice",   "planks", "paving"};

}  // namespace yard::maps
