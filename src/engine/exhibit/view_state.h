// view_state.h: the visitor's display choices. The Session, which needs no 3D, passes them to the Viewer.
#pragma once

#include <cstdint>

namespace yard::exhibit {

/// Parts go by their index in the sidecar, and -1 is none.
struct ViewState {
    float explode = 0;
    float xray = 0;
    int selected = -1;
    int highlighted = -1;
    bool is_isolated = false;
    std::uint32_t hidden_groups = 0;  ///< A bit for each.

    bool operator==(const ViewState&) const = default;
};

}  // namespace yard::exhibit
