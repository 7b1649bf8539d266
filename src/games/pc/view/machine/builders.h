// builders.h: one function for each part of the machine. Each returns its pieces in their fitted places.
#pragma once

#include "games/pc/view/machine/common.h"
#include "games/pc/view/machine/livery.h"

namespace yard::pc::machine {

/// A part's screws stand at the corners of a rectangle.
struct ScrewPattern {
    Part part;
    Vec3 centre;
    Vec2 half_size;
    float heading_degrees;  ///< The way that their heads face.
    float radius;
};

// chassis.cpp
[[nodiscard]] Pieces build_frame(const Layout& at);
[[nodiscard]] Pieces build_glass_panel(const Layout& at);
[[nodiscard]] Pieces build_steel_panel(const Layout& at);
[[nodiscard]] Pieces build_front_panel(const Layout& at);

// board.cpp
[[nodiscard]] Pieces build_board(const Layout& at);

// modules.cpp
[[nodiscard]] Pieces build_cpu(const Layout& at);
/// At z = 0, to be moved to each slot.
[[nodiscard]] Pieces build_stick(const Layout& at);
[[nodiscard]] Pieces build_nvme(const Layout& at);

// board_face.cpp
/// The fine tracks and the silkscreen, as a texture.
[[nodiscard]] Model::Piece build_board_face(const Layout& at);

// cooler.cpp
[[nodiscard]] Pieces build_cooler(const Layout& at);
[[nodiscard]] ScrewPattern cooler_screws(const Layout& at);

// card.cpp
[[nodiscard]] Pieces build_card(const Layout& at);

// supply.cpp
[[nodiscard]] Pieces build_supply(const Layout& at);
[[nodiscard]] Pieces build_drive(const Layout& at);

}  // namespace yard::pc::machine
