// parts.h: the hot rod's parts, sockets and checklist. In its frame +X is the nose and +Z the right side, and the
// origin is on the ground under its middle. Saves and links hold indexes of these lists, so they may only be appended
// to.
#pragma once

#include <span>
#include <string_view>

#include "engine/assembly/blueprint.h"

namespace yard::hotrod {

inline constexpr float wheel_radius_m = 0.42f;

/// Factors on the handling of the starting parts.
struct Tuning {
    float thrust = 1;
    float drag = 1;
    float grip = 1;       ///< How hard it can corner.
    float turn = 1;       ///< How tightly.
    float sand_drag = 1;  ///< On top of the others, off the track.
    float sand_grip = 1;
    float bump_loss = 1;  ///< The speed that a collision takes.
};

/// One make of part, of which the yard may have several.
struct Kind {
    std::string_view id;
    std::string_view type;
    std::string_view name;
    std::string_view note;  ///< What it is good and bad for.
    float radius_m;         ///< Of the ground that it takes up when loose.
    Tuning tuning;
};

using KindId = std::size_t;

/// Where a loose part lies.
struct Spot {
    Vec2 place{0};
    float yaw_degrees = 0;

    bool operator==(const Spot&) const = default;
};

struct Part {
    KindId kind;
    Spot start;
    int start_socket = -1;  ///< Negative if it starts loose.
};

[[nodiscard]] std::span<const Kind> kinds();
[[nodiscard]] std::span<const Part> parts();
[[nodiscard]] const assembly::Blueprint& blueprint();

[[nodiscard]] inline const Kind& kind_of(assembly::PartId part) { return kinds()[parts()[part].kind]; }
[[nodiscard]] inline bool is_wheel(const assembly::Socket& socket) { return socket.type == "wheel"; }
[[nodiscard]] inline bool steers(const assembly::Socket& socket) { return is_wheel(socket) && socket.position.x > 0; }

}  // namespace yard::hotrod
