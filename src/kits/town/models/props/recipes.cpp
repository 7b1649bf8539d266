#include "kits/town/models/recipes.h"

#include <array>

#include "kits/town/models/props/props.h"

namespace yard::models {
namespace {

using namespace props;

constexpr std::array recipes{
    Recipe{"cone", build_cone},
    Recipe{"coneFlat", build_cone},
    Recipe{"constructionCone", build_striped_cone},
    Recipe{"box", build_box},
    Recipe{"sign", build_warning_sign},
    Recipe{"stopSign", build_stop_sign},
    Recipe{"streetSign", build_street_sign},
    Recipe{"signPost", build_sign_post},
    Recipe{"hangingSignPost", build_hanging_post},
    Recipe{"hangingTrafficLight", build_hanging_traffic_light},
    Recipe{"highwaySign", build_highway_sign},
    Recipe{"highwaySignWide", build_wide_highway_sign},
    Recipe{"highwaySignDetailed", build_detailed_highway_sign},
    Recipe{"streetlightCurved", build_curved_streetlight},
    Recipe{"streetlightCurvedDouble", build_curved_streetlight},
    Recipe{"streetlightCurvedCross", build_curved_streetlight},
    Recipe{"streetlightSquare", build_square_streetlight},
    Recipe{"streetlightSquareDouble", build_square_streetlight},
    Recipe{"streetlightSquareCross", build_square_streetlight},
    Recipe{"trafficLight", build_traffic_light},
    Recipe{"dumpster", build_dumpster},
    Recipe{"constructionBarrier", build_construction_barrier},
    Recipe{"constructionFence", build_construction_fence},
    Recipe{"constructionLight", build_construction_light},
};

}  // namespace

std::span<const Recipe> prop_recipes() { return recipes; }

}  // namespace yard::models
