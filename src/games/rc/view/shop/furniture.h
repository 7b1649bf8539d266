// furniture.h: the shop's pillars, counter, table and arches. Each model is in its fixture's own axes.
#pragma once

#include "engine/geometry/modeller.h"
#include "games/rc/sim/shop/fixtures.h"

namespace yard::rc {

[[nodiscard]] Modeller model_of_pillar(const Fixture& pillar);
[[nodiscard]] Modeller model_of_counter(const Fixture& counter);
[[nodiscard]] Modeller model_of_till(const Fixture& till);
[[nodiscard]] Modeller model_of_table(const Fixture& table);
[[nodiscard]] Modeller model_of_arch(const Fixture& arch);
[[nodiscard]] Modeller model_of_gantry(const Fixture& gantry);

}  // namespace yard::rc
