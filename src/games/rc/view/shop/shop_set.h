// shop_set.h: the toy shop's nodes and lighting.
#pragma once

#include "games/rc/view/set.h"

namespace yard::rc {

[[nodiscard]] Set shop_set();

}  // namespace yard::rc
