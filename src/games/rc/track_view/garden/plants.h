// plants.h: flowers, vegetables and shrubs. Each stands on the origin, and those of many colours are tinted.
#pragma once

#include "engine/geometry/modeller.h"

namespace yard::rc::garden {

[[nodiscard]] Modeller tulips();
[[nodiscard]] Modeller lupins();
[[nodiscard]] Modeller cosmos();
[[nodiscard]] Modeller hosta();
[[nodiscard]] Modeller reeds();
[[nodiscard]] Modeller sunflower();
[[nodiscard]] Modeller water_lily();
/// A ball of leaves of radius 1, centred on the origin. Enlarged, it is a bough of a tree.
[[nodiscard]] Modeller shrub(bool is_in_flower);

[[nodiscard]] Modeller toadstool();
[[nodiscard]] Modeller pumpkin();
[[nodiscard]] Modeller cabbage();
[[nodiscard]] Modeller carrot();
[[nodiscard]] Modeller runner_beans();
[[nodiscard]] Modeller tomato_plant();

}  // namespace yard::rc::garden
