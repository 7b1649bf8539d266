// toy_fixtures.h: blocks, books and trampolines. Each model is in its fixture's own axes.
#pragma once

#include "engine/core/random.h"
#include "engine/geometry/modeller.h"
#include "games/rc/sim/shop/fixtures.h"

namespace yard::rc {

[[nodiscard]] Modeller model_of_block(const Fixture& block, Random& random);
[[nodiscard]] Modeller model_of_brick(const Fixture& brick);
[[nodiscard]] Modeller model_of_book(const Fixture& book, Random& random);
[[nodiscard]] Modeller model_of_trampoline(const Fixture& trampoline);

}  // namespace yard::rc
