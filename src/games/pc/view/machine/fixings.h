// fixings.h: what a hand moves to fasten a part, apart from the parts that carry it, and the places that a bench points
// at. All are in model units and the machine's axes, as they are when everything is fitted.
#pragma once

#include "engine/geometry/model.h"
#include "games/pc/sim/parts.h"

namespace yard::pc {

struct Hinge {
    Part holds = CaseFrame;
    MeshHandle mesh;  ///< Closed.
    Vec3 pivot{0};
    Vec3 axis = z_axis;
    float open_angle = 0;

    /// Moves the mesh from closed, at 0, to open, at 1.
    [[nodiscard]] Pose swing(float share) const {
        return Pose{pivot, rotation_about(axis, open_angle * share)} * Pose{-pivot};
    }
};

struct Screw {
    Part holds;
    Pose pose;  ///< Driven home. It turns about its own Z, and backs out along it.
    float scale;
};

struct Fixings {
    /// All on the board: the socket's lever, its load plate, the card's latch, and two clips for each memory slot.
    std::vector<Hinge> hinges;
    Hinge drive_hinge;  ///< It has no mesh: it tilts the M.2 drive itself.
    /// As many for a part as its facts say, in the order in which they are driven.
    std::vector<Screw> screws;
    MeshHandle screw;

    // On the board, where they face -X.
    Vec3 cpu_lid;  ///< The middle of its top. The CPU turns about X through here.
    float lid_width;
    std::vector<Vec3> spare_drive_slots;  ///< From the first M.2 slot to each other one on the board's face.
    Vec3 lever_handle;                    ///< Closed.
    std::array<Vec3, 4> debug_lights;     ///< By DebugLight. The board has them unlit, 0.04 square.
    MeshHandle swollen_capacitors;        ///< They cover two sound ones.

    /// It faces +Z. The frame has a switch just behind it, for when the front panel is off.
    Vec3 power_button;
};

[[nodiscard]] Fixings build_fixings(const Picks& picks);

}  // namespace yard::pc
