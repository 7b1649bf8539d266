// look.h: how an exhibit is being looked at. It goes from the visit, which needs no 3D, to the viewer.
#pragma once

#include <cstdint>

namespace yard::exhibit {

/// Parts go by their index in the sidecar, and -1 is none.
struct Look {
    float explode = 0;
    float xray = 0;
    int selected = -1;
    int highlighted = -1;
    bool is_isolated = false;
    std::uint32_t hidden_groups = 0;  ///< A bit for each.

    bool operator==(const Look&) const = default;
};

}  // namespace yard::exhibit
