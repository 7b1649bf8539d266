// recipes.cpp: the plan of each house. plan.h explains the figures and the letters.
#include "kits/town/models/recipes.h"

#include "kits/palette/palette.h"
#include "kits/town/models/houses/house.h"

namespace yard::models {
namespace {

using namespace houses;
using namespace palette;
using enum Cladding;
using enum Boundary;

constexpr Roof side_gable = Roof::SideGable;
constexpr Roof front_gable = Roof::FrontGable;
constexpr Roof hip = Roof::Hip;
constexpr Roof mansard = Roof::Mansard;
constexpr Roof flat = Roof::Flat;

constexpr Colour butter = 0xf5d883;
constexpr Colour peach = 0xf3bf8f;
constexpr Colour brick = 0xc2694f;
constexpr Colour barn_red = 0xbf4a3f;
constexpr Colour lilac = 0xcdbbdf;
constexpr Colour denim = 0x6f9cc6;
constexpr Colour cedar = 0xc3925e;
constexpr Colour clay = 0xdd8250;
constexpr Colour red_tile = 0xbf5044;
constexpr Colour blue_slate = 0x56749e;
constexpr Colour dark_slate = 0x626b7e;
constexpr Colour verdigris = 0x4f9b8c;
constexpr Colour moss = 0x5f8a5c;
constexpr Colour shingle = 0x94694d;
constexpr Colour heather = 0x85739b;

// Each plan is an id, a scheme, its wings (area, eaves, roof, peak, facade, rooftop) and a feature in its garden.
constexpr auto plans = std::to_array<Plan>({
    {"house",
     {cream, cream, terracotta, green, Plaster, 's', Hedge},
     {{{{-3.3, 3.3, -2.5, 1.7}, 4.5, side_gable, 6.3, "sPs/fff", " k  c/ k k "}}}},
    {"houseWide",
     {pale_blue, white, blue_slate, red, Boards, 'w', Pickets},
     {{{{-4, 1.3, -2.3, 1.6}, 2.7, side_gable, 5.15, "fDf", "dd/  k c"},
       {{1.2, 4.05, -1.9, 2.2}, 2.5, front_gable, 3.8, "G", ""}}}},
    {"houseA",
     {butter, white, red_tile, teal, Plaster, 's', Pickets},
     {{{{-3.35, 3.35, -2.5, 1.1}, 2.6, side_gable, 4.5, "  Df", "   k /c  k "},
       {{-3.1, -0.1, -0.6, 2.05}, 2.55, front_gable, 4.15, "b", ""}}}},
    {"houseC",
     {rose, white, dark_slate, navy, Plaster, 'w', Hedge},
     {{{{-3.3, 0.7, -2.5, 2}, 4.5, hip, 5.8, "fD/ss", "/ c "}, {{0.6, 3.35, -2.2, 0.5}, 2.55, hip, 3.6, "p", ""}}},
     Feature::Parasol,
     {2.3, 1.8}},
    {"houseD",
     {brick, cream, dark_slate, navy, Brick, 'w', Hedge},
     {{{{-4.6, 4.6, -2.5, 1.2}, 4.55, hip, 6.85, "bw wb/ww ww", " d   d / c k c "},
       {{-1.4, 1.4, -0.6, 1.85}, 4.5, front_gable, 6.1, "P/s", "", true}}}},
    {"houseF",
     {mint, white, shingle, red, Boards, 'w', Pickets},
     {{{{-3.7, 3.7, -3.6, 0}, 4.5, side_gable, 6.3, "  Pf/  ww", "   ss/c  k "},
       {{-3.5, -0.1, -1.7, 3.1}, 4.45, front_gable, 6.1, "b/B", ""}}},
     Feature::Tree,
     {2.9, 2.8}},
    {"houseG",
     {white, peach, clay, blue, Plaster, 's', Wall},
     {{{{-3.8, 3.8, -3, 0.4}, 2.6, hip, 4.05, "  Ds", "/  c  "},
       {{-3.5, -0.5, -1.2, 2.8}, 2.55, hip, 3.85, "p", "", true}}},
     Feature::Tree,
     {3, 2.2}},
    {"houseH",
     {barn_red, barn_red, dark_slate, yellow, Boards, 'w', Pickets},
     {{{{-3.3, 3.3, -2.2, 1.4}, 2.55, side_gable, 4, "fPf", "k k/ c   "}}}},
    {"houseI",
     {peach, cream, verdigris, navy, Plaster, 's', Hedge},
     {{{{-3.3, 3.3, -2.5, 1.7}, 2.55, hip, 4, "bDf", " ss / c "}}}},
    {"houseJ",
     {denim, white, dark_slate, yellow, Boards, 'w', Hedge},
     {{{{-0.7, 3.55, -2.2, 1.7}, 4.4, side_gable, 5.8, "Df/ww", "ss/c  "},
       {{-3.6, -0.6, -1.9, 2.1}, 2.5, side_gable, 3.7, "G", "k"}}}},
    {"houseK",
     {butter, white, blue_slate, blue, Plaster, 's', Hedge},
     {{{{-2.15, 2.15, -2.45, 1.9}, 4.45, front_gable, 6.5, "Db/ff", "k c/ss"}}}},
    {"houseL",
     {lilac, white, dark_slate, plum, Plaster, 'w', Hedge},
     {{{{-2.5, 2.5, -2.45, 1.9}, 4.3, mansard, 5.7, "fDf/wBw", "dd/cd"}}}},
    {"houseM",
     {sand, white, red_tile, teal, Plaster, 's', Hedge},
     {{{{-3.7, 3.7, -3.7, -0.4}, 2.6, hip, 3.95, "wD  ", " ss  / c   "},
       {{0.6, 3.6, -2, 3.5}, 2.55, hip, 3.8, "G", ""}}},
     Feature::Pool,
     {-2.7, 2.6}},
    {"houseN",
     {white, cream, clay, teal, Plaster, 's', Wall},
     {{{{-2.2, 4.7, -3.5, 0.6}, 4.5, hip, 6.1, "Ps  /fB  ", "/  c  "},
       {{1.7, 4.8, -1.2, 1.9}, 4.9, hip, 6.45, "b/s", "", true},
       {{-4.85, -2.1, -3.1, 1.6}, 2.5, hip, 3.6, "G", ""}}},
     Feature::Pool,
     {0.7, 2.85}},
    {"houseO",
     {cream, cream, shingle, red, Timber, 'w', Hedge},
     {{{{-3.25, 3.25, -2.5, 1.2}, 2.8, side_gable, 6.35, " D   ", "d  /dcd"},
       {{-0.1, 2.6, -0.5, 2.05}, 4.4, front_gable, 6.1, "b/f", ""}}}},
    {"houseP",
     {white, cedar, 0xb9b4a8, orange, Plaster, 'p', Hedge},
     {{{{-3.2, 0.7, -2.4, 1.7}, 4.5, flat, 0, "pD/pw", "ss/c  "},
       {{0.6, 3.25, -2.1, 2.2}, 2.45, flat, 0, "G", "u", true}}}},
    {"houseQ",
     {slate, white, cedar, yellow, Plaster, 'p', Wall},
     {{{{-0.6, 3.2, -2.1, 1.5}, 4.5, flat, 0, "Dw/B", "  c/ s", true},
       {{-3.2, -0.5, -1.8, 2}, 2.45, flat, 0, "p", "u"}}}},
    {"houseR",
     {white, cedar, red_tile, green, Timber, 's', Pickets},
     {{{{-2.5, 2.5, -2.45, 1.9}, 3, front_gable, 6.5, "fDf", "dd/c d"}}}},
    {"houseS",
     {brick, white, moss, green, Brick, 'w', Pickets},
     {{{{-3.6, 0.9, -2.7, 1.9}, 4.5, front_gable, 6.35, "bD/ss", "ss/c k"},
       {{0.8, 3.7, -2.3, 1.5}, 2.5, side_gable, 4.1, "G", "k"}}}},
    {"houseT",
     {cream, rose, heather, plum, Boards, 'w', Hedge},
     {{{{-3.3, 2.6, -3.6, 1.2}, 4.45, hip, 6.3, "fP /ww ", " k /  c k  "},
       {{0.8, 3.3, 0, 2.5}, 4.75, hip, 6.75, "b/s", "", true}}},
     Feature::Tree,
     {-2.8, 3.1}},
    {"houseU",
     {peach, white, blue_slate, navy, Brick, 'w', Hedge},
     {{{{-3.65, 3.65, -2.65, 1.8}, 4.5, mansard, 6, "bPb/sws", "ddd/dcd"}}}},
});

void build(Modeller& model, const maps::Asset& asset) {
    build_house(model, *std::ranges::find(plans, asset.id, &Plan::asset_id), asset.size);
}

constexpr auto recipes = [] {
    std::array<Recipe, plans.size()> all;
    for (std::size_t index = 0; index < all.size(); ++index) all[index] = {plans[index].asset_id, build};
    return all;
}();

}  // namespace

std::span<const Recipe> house_recipes() { return recipes; }

}  // namespace yard::models
