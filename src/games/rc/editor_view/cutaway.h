// cutaway.h: opens a venue up for a camera above it, like a doll's house.
#pragma once

#include "engine/scene/camera.h"
#include "games/rc/track/layout.h"

namespace yard::rc::editor {

class Cutaway {
public:
    /// Adds the venue's nodes to the scene, but for those that hang overhead. `bounds` is the space that a track may
    /// use.
    Cutaway(Scene& scene, std::span<const Node> nodes, const Bounds& bounds);

    /// Fades whatever is tall and stands between the eye and the track, or the middle of the view.
    void update(Scene& scene, const Camera& camera, const TrackLayout& layout);

private:
    struct Screen {
        NodeId id;
        Bounds box;  ///< In the venue's axes.
        float opacity;
        bool casts_shadow;
        bool is_faded = false;
    };

    std::vector<Screen> screens_;
};

/// The same mood, but bright and clear enough to work in from afar.
[[nodiscard]] Look work_light(Look look, float darkness);

[[nodiscard]] Bounds placed_bounds(const Node& node);

}  // namespace yard::rc::editor
