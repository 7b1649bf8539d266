// fixtures.h: the kinds of thing that stand in the shop, and what each collides as.
#pragma once

#include "engine/core/colour.h"
#include "games/rc/sim/venue.h"

namespace yard::rc {

/// It stands on its origin, with its front toward +Z.
struct Fixture {
    enum class Kind : std::uint8_t {
        // Solid boxes.
        Floor,
        Ceiling,
        Wall,
        Pillar,
        Shelf,      ///< Stocked on all four sides.
        WallShelf,  ///< Stocked at the front.
        Counter,
        Block,  ///< A cube with letters.
        Brick,  ///< Painted wood, of any size.
        Book,   ///< Lying flat.
        Carton,
        Till,        ///< A keyboard with a tower behind it.
        Table,       ///< A top on legs.
        Mezzanine,   ///< Shaped as a table.
        Rack,        ///< Stockroom racking: loaded from its first deck up, and open below.
        Arch,        ///< Two posts and a beam, driven through along Z.
        Gantry,      ///< The arch over the start.
        Wedge,       ///< Rises toward +Z. Behind its lip it falls away at a right angle to the slope.
        Conveyor,    ///< Shaped as a wedge.
        BookRamp,    ///< Shaped as a wedge.
        Trampoline,  ///< Low enough to drive on to.
        // Giant toys. Their size is a height, which scales the whole.
        Teddy,
        Robot,
        Rocket,
        Duck,
        Stacker,
        Locomotive,
        Tower
    };

    static constexpr float top_thickness_m = 0.3f;
    static constexpr float leg_m = 0.45f;
    static constexpr float first_deck_m = 1.6f;
    static constexpr float till_share = 0.4f;  ///< Its keyboard's share of the height, and its tower's of the depth.

    Kind kind;
    Vec3 size;
    Pose pose;
    Colour colour = 0xffffff;
    Surface surface = Surface::Plain;

    /// In its own axes: where the legs of a table or a rack stand.
    [[nodiscard]] std::vector<Vec2> legs() const;
    [[nodiscard]] std::vector<Solid> solids() const;
};

/// Something that can be knocked over.
struct Toy {
    enum class Kind : std::uint8_t { Domino, Cube, Skittle, Ball, Marble, Parcel, Cup };

    Kind kind;
    Pose pose;  ///< Of the middle of its underside.

    [[nodiscard]] static Vec3 size_of(Kind kind);
    [[nodiscard]] LooseThing body() const;
};

}  // namespace yard::rc
