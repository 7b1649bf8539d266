// design.h: the dimensions that set one vehicle apart from another. Metres, in the model's own axes.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/geometry/modeller.h"
#include "kits/palette/palette.h"

namespace yard::models::vehicles {

/// Takes the colour that the vehicle is drawn with.
inline constexpr Material paint{.roughness = 0.4f, .tinted = true, .clear_coat = 1};
/// The same colour in shadow, for the gaps between panels.
inline constexpr Material shut_line{.colour = 0x808080, .tinted = true};
inline constexpr Material trim = palette::satin(palette::charcoal);
inline constexpr Material white_paint{.colour = palette::white, .roughness = 0.4f, .clear_coat = 1};
inline constexpr Material car_glass{.colour = 0x24446c, .roughness = 0.12f, .metalness = 0.2f, .clear_coat = 1};
inline constexpr Material alloy{.colour = 0xe6e9ee, .roughness = 0.35f, .metalness = 0.3f};
inline constexpr Material brake_lamp = palette::lit(0xb4060a, 0.55f, Lamp::Brake);
inline constexpr Material reversing_lamp = palette::lit(palette::silver, 0.9f, Lamp::Reverse);
inline constexpr Material amber_lamp = palette::gloss(0xffa01e);
inline constexpr Material red_beacon = palette::lit(0xe01812, 0.12f);
inline constexpr Material blue_beacon = palette::lit(0x0f52e0, 0.12f);

struct Axles {
    float front_z;
    float rear_z;
    float wheel_radius = 0.494f;
};

/// The body below the windows.
struct Hull {
    float belt_y = 1.36f;
    float bonnet_fall = 0.1f;  ///< From the windscreen to the nose.
    float roundness = 0.45f;   ///< How far from each end the corners start to curve.
    float tail_gap = 0;        ///< Length left free at the back, for a spare wheel or a load.
};

/// The body from the belt up.
struct Cabin {
    float front_z;
    float rear_z;
    float roof_y;
    float front_rake;  ///< How far the windscreen leans in.
    float rear_rake;
    int panes;  ///< Windows a side.
};

enum class Face : std::uint8_t { RoundLamps, SlimLamps, Truck };

struct BodyShell;

struct Design {
    std::string_view asset_id;
    Axles axles;  ///< A drivable vehicle's come from the catalogue instead.
    Hull hull;
    Cabin cabin;
    Face face;
    const Material* roof;
    const Material* bumpers;
    std::span<const Colour> paints;
    void (*equip)(Modeller& model, const BodyShell& shell);  ///< Adds what only this vehicle has.

    /// Whether the hull ends with the cab, leaving bare chassis behind it.
    [[nodiscard]] constexpr bool carries_load() const { return hull.tail_gap > 1; }
    /// The back of a cab is nearly square, to meet its load.
    [[nodiscard]] constexpr float tail_roundness() const { return carries_load() ? 0.11f : hull.roundness * 0.85f; }
};

}  // namespace yard::models::vehicles
