// paste.h: the thermal paste on the CPU's lid: a blob, which the cooler presses out into a film.
#pragma once

#include "engine/scene/node.h"
#include "games/pc/view/machine/fixings.h"

namespace yard::pc {

class Paste {
public:
    struct Blob {
        float tenths = 0;  ///< Of a pea.
        float spread = 0;  ///< From 0 as it was squeezed, to 1 under a seated cooler.
        float lid_width = 0;
        bool is_dried = false;

        bool operator==(const Blob&) const = default;
    };

    /// The pose is the middle of the lid's top, which faces -X.
    void add(std::vector<Node>& nodes, const Blob& blob, const Pose& lid);

private:
    Blob blob_;
    MeshHandle mesh_;
};

}  // namespace yard::pc
