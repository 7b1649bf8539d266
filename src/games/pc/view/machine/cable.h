// cable.h: one sleeved lead. Its trunk lies still, from the supply to where it comes into reach; its tail bends to put
// the plug anywhere. Positions are in millimetres.
#pragma once

#include "games/pc/view/machine/common.h"
#include "games/pc/view/machine/layout.h"

namespace yard::pc::machine {

class Cable {
public:
    /// A point on a lead, with the way that the bundle lies there.
    struct Station {
        Vec3 position;
        Vec3 along;
        Vec3 across;
    };

    Cable(const Layout& at, Lead lead);

    [[nodiscard]] Vec3 connector() const { return route_.back().position; }
    /// Where the plug waits: in the case, and clear of whatever could hide it from the open side.
    [[nodiscard]] Vec3 hanging() const { return hanging_; }
    /// Just beyond the trunk's end.
    [[nodiscard]] Vec3 root() const { return route_[1].position; }

    /// The trunk, the tail and the plug, with the plug's face at the tip and the tail's middle pushed aside by `sway`.
    /// The nearer the tip is to the connector, the closer the tail keeps to its route. Only the tail is a new mesh.
    [[nodiscard]] Pieces reaching(Vec3 tip, Vec3 sway = Vec3(0)) const;

private:
    Pins pins_;
    Vec3 hanging_;
    float roll_;                  ///< Which way it turns its flat side to the viewer, once it is off its route.
    std::vector<Station> route_;  ///< Of the tail, plugged in.
    MeshHandle trunk_;
    MeshHandle plug_;
};

}  // namespace yard::pc::machine
