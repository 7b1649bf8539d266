// shop_set.h: the toy shop, dressed and lit.
#pragma once

#include "games/rc/view/set.h"

namespace yard::rc {

[[nodiscard]] Set shop_set();

}  // namespace yard::rc
