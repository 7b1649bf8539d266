// car_art.h: how a venue's cars are drawn. A race track brings its own, so a page with no tracks downloads only the
// buggy.
#pragma once

#include "games/rc/view/car_view.h"
#include "games/rc/view/tyre_effects.h"

namespace yard::rc {

struct CarArt {
    /// As CarView::add_car, by an entrant's model.
    std::span<Node> (*add_car)(std::vector<Node>& nodes, std::uint8_t model, const Pose& pose,
                               const CarAnimation& animation, Colour colour, std::uint8_t own_view);
    TyreEffect roll;
    float beam_strength;          ///< Of the head lamps.
    std::uint8_t imported_model;  ///< The one that the player's own car stands in for.
};

inline constexpr CarArt buggy_art{
    [](std::vector<Node>& nodes, std::uint8_t /*model*/, const Pose& pose, const CarAnimation& animation, Colour colour,
       std::uint8_t own_view) { return CarView::add_car(nodes, CarView::buggy(), pose, animation, colour, own_view); },
    roll_on_hard_floor, 4.5f, 0};

}  // namespace yard::rc
