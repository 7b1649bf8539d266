// dirt.h: what can be cleaned out of a machine: dust on its cooler and fans, and a wire caught in the front one.
#pragma once

#include <span>

#include "engine/scene/scene.h"
#include "games/pc/sim/bench_view_state.h"
#include "games/pc/view/gestures.h"

namespace yard::pc {

/// Round the snagged wire, from the middle of the front fan, with room for a finger.
inline const Bounds snag_reach{{-0.85f, -1.15f, -0.7f}, {1, 0.55f, 0.4f}};

class Dirt {
public:
    Dirt();

    /// Returns whether anything has changed.
    bool advance(const BenchViewState& state, const Hold& hold, float elapsed_s);

    /// Greys the nodes of a part that gathers dust, and lays tufts on them.
    void add_dust(Part part, std::span<Node> nodes, std::vector<Sprite>& sprites) const;
    void add_snag(std::vector<Node>& nodes, Vec3 front_fan) const;

private:
    // From 0, untouched, to 1, gone.
    float dust_cleared_ = 1;
    float snag_cleared_ = 1;
    std::uint32_t faults_ = 0;
    MeshHandle wire_;
};

}  // namespace yard::pc
