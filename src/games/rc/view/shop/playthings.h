// playthings.h: blocks, books and trampolines. Each model is in its fixture's own axes.
#pragma once

#include "core/random.h"
#include "games/rc/sim/shop/fixtures.h"
#include "geometry/modeller.h"

namespace yard::rc {

[[nodiscard]] Modeller model_of_block(const Fixture& block, Random& random);
[[nodiscard]] Modeller model_of_brick(const Fixture& brick);
[[nodiscard]] Modeller model_of_book(const Fixture& book, Random& random);
[[nodiscard]] Modeller model_of_trampoline(const Fixture& trampoline);

}  // namespace yard::rc
