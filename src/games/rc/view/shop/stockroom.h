// stockroom.h: racking, the mezzanine and cartons. Each model is in its fixture's own axes.
#pragma once

#include "engine/geometry/modeller.h"
#include "engine/scene/scene.h"
#include "games/rc/sim/shop/fixtures.h"

namespace yard::rc {

[[nodiscard]] Modeller model_of_rack(const Fixture& rack);
[[nodiscard]] Modeller model_of_mezzanine(const Fixture& mezzanine);
[[nodiscard]] Modeller model_of_carton(Vec3 size, Colour label);

/// Puts pallets on every rack in the shop.
void load_racks(std::vector<Node>& nodes);

}  // namespace yard::rc
