// pick_list.h: the pickable nodes of a frame, and the part that a ray hits first.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/scene/picking.h"

namespace yard::exhibit {

class PickList {
public:
    void clear() { targets_.clear(); }
    /// The nodes must be the last of the list, and still have their own opacity. With no part, they only block.
    void add(const std::vector<Node>& list, std::span<const Node> nodes, std::optional<std::size_t> part);
    [[nodiscard]] std::optional<std::size_t> first_hit(const Ray& ray, const std::vector<Node>& list) const;

private:
    struct Target {
        std::size_t node;
        std::optional<std::size_t> part;
    };
    std::vector<Target> targets_;
};

}  // namespace yard::exhibit
