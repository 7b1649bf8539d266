// leads.h: the supply's four leads on the bench: routed when they are plugged in, hanging when they are not, and
// following the hand in between. Positions are in model units and the machine's axes.
#pragma once

#include "engine/geometry/ray.h"
#include "engine/scene/node.h"
#include "games/pc/sim/bench_view_state.h"
#include "games/pc/view/machine/cable.h"

namespace yard::pc {

class Leads {
public:
    explicit Leads(const BenchViewState& view_state) { show(view_state); }

    void show(const BenchViewState& view_state);
    /// Keeps a plug on the pointer's ray, at a depth that takes it from where it hangs to its connector.
    void drag(Lead lead, const Ray& ray);
    /// The plug goes home if the state says that it is in, and otherwise back to where it hangs.
    void release() { dragged_.reset(); }
    /// Returns whether any has moved. Only those get new meshes. A step of a second or more settles them at once.
    bool advance(float elapsed_s);

    /// Appends its nodes, of which the plug is the last, and returns them. A lead that is not out yet has none.
    std::span<Node> add(std::vector<Node>& nodes, Lead lead) const;
    /// The middle of the plug, where it is now.
    [[nodiscard]] Vec3 plug(Lead lead) const;
    /// Where the plug comes to rest while it is out.
    [[nodiscard]] Vec3 hanging(Lead lead) const;
    /// The middle of its mouth. The drive's is on the far side of the tray, as is its plug.
    [[nodiscard]] Vec3 connector(Lead lead) const;

private:
    /// In millimetres, as the cable is.
    struct Moving {
        machine::Cable cable;
        Vec3 tip{0};
        Vec3 trailing{0};  ///< It follows the tip on a spring, and the cable's middle goes with it.
        Vec3 trailing_velocity{0};
        machine::Pieces pieces;
    };

    [[nodiscard]] Vec3 goal_of(std::size_t lead) const;

    std::string code_;
    std::uint32_t plugged_ = 0;
    bool are_out_ = false;
    std::vector<Moving> leads_;
    std::optional<Lead> dragged_;
    Vec3 hand_{0};
};

}  // namespace yard::pc
