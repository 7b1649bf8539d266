// markers.h: what is drawn over the track: handles, faults and the rival's lap. Each keeps its size on the screen.
#pragma once

#include "games/rc/editor/editor.h"

namespace yard::rc::editor {

inline constexpr Colour selected_colour = 0x2f9bff;
inline constexpr Colour offered_colour = 0x3ddc84;
inline constexpr Colour fault_colour = 0xff2d2d;

class Markers {
public:
    Markers();

    /// As the scene's frame nodes and sprites.
    void add_to(Scene& scene, const Editor& editor) const;

private:
    void add_handles(Scene& scene, const Editor& editor) const;
    void add_faults(Scene& scene, const Editor& editor) const;
    void add_lap(Scene& scene, const Viewport& view, const LapCheck& check) const;

    MeshHandle ball_;
    MeshHandle lift_;  ///< Points up and down.
    MeshHandle ring_;
    MeshHandle arrow_;    ///< Lies flat, from its origin toward +Z.
    MeshHandle warning_;  ///< An exclamation mark.
    MeshHandle car_;
};

}  // namespace yard::rc::editor
