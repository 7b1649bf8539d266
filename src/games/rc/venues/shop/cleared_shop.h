// cleared_shop.h: the toy shop with its floor cleared for tracks, and the fixtures that an author may put back.
#pragma once

#include "games/rc/sim/shop/fixtures.h"

namespace yard::rc {

/// The shop's own, less its ramps and whatever stood in the open.
[[nodiscard]] std::vector<Fixture> cleared_shop_fixtures();

struct ShopProp {
    std::string_view id;
    std::string_view name;
    std::vector<Fixture> fixtures;
};

/// All but the rug, which is no fixture.
[[nodiscard]] std::span<const ShopProp> shop_props();

inline constexpr Vec3 shop_rug_size{6, 0.008f, 9};

}  // namespace yard::rc
