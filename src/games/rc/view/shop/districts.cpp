#include "games/rc/view/shop/districts.h"

#include "games/rc/sim/shop/shop.h"

namespace yard::rc {

Districts::Districts(glm::ivec2 cells) : cells_(cells), models_(static_cast<std::size_t>(cells.x) * cells.y) {}

Modeller& Districts::at(Vec2 place) {
    const glm::ivec2 cell = glm::clamp(place / on_ground(Shop::size) + 0.5f, 0.0f, 0.999f) * Vec2(cells_);
    return models_[cell.y * cells_.x + cell.x];
}

void Districts::add_to(std::vector<Node>& nodes, bool casts_shadow) const {
    for (const Modeller& model : models_) nodes.push_back({.mesh = model.finish(), .casts_shadow = casts_shadow});
}

}  // namespace yard::rc
