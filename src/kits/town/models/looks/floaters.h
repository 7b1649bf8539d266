// floaters.h: boats, buoys and ducks rising and rocking on the water.
#pragma once

#include <span>
#include <vector>

#include "engine/scene/scene.h"

namespace yard::models {

class Floaters {
public:
    /// Marks the node as loose. `index` is its place in the list of nodes.
    void add(Node& node, std::size_t index);

    /// Poses each for the scene's time, which stands still when motion is reduced. `ids` are those of the list.
    void bob(Scene& scene, std::span<const NodeId> ids) const;

private:
    struct Floater {
        std::size_t index;
        Pose at_rest;
    };

    std::vector<Floater> floaters_;
};

}  // namespace yard::models
