// The monster truck: a pickup high over tractor tyres, with its axles and springs on show.
#include "games/rc/track_view/cars/car_design.h"

namespace yard::rc::design {
namespace {

using enum Finish;
using enum Part::Form;

constexpr auto truck_body = std::to_array<Station>({
    {-218, 82, 128, 184},
    {-208, 86, 122, 186, Nylon},
    {-56, 86, 112, 186},
    {-46, 86, 112, 186, Paint, White},
    {60, 86, 112, 186, Paint, White},
    {84, 86, 114, 186},
    {190, 84, 122, 182},
    {214, 80, 126, 174},
});
constexpr auto truck_cab = std::to_array<Station>({
    {-50, 78, 180, 190, Glass},
    {-42, 78, 180, 240},
    {-30, 78, 180, 245, Paint, Glass},
    {30, 78, 180, 245, Paint, Glass},
    {42, 78, 180, 242, Glass, Glass},
    {74, 78, 180, 192},
    {84, 76, 180, 184},
});
constexpr auto truck_hulls = std::to_array<Hull>({
    {Hull::Profile::Body, truck_body},
    {Hull::Profile::Cabin, truck_cab},
});

constexpr auto truck_parts = std::to_array<Part>({
    // The tail, and a spare drum and crate in the bed.
    {Box, White, {112, 32, 4}, {0, 160, -219}},
    {Box, Brake, {16, 24, 8}, {69, 167, -217}},
    {Box, Reverse, {16, 8, 6}, {69, 149, -217}},
    {Box, Tail, {16, 8, 6}, {69, 140, -217}},
    {Box, Marker, {60, 5, 5}, {0, 245, -41}},
    {Box, Chrome, {150, 16, 16}, {0, 122, -224}},
    {Box, Paint, {10, 14, 164}, {79, 189, -133}},
    {Box, Paint, {160, 14, 10}, {0, 189, -212}},
    {Box, Alloy, {120, 2, 6}, {0, 186, -198}, 0, 6},
    {Box, Red, {96, 22, 30}, {0, 194, -92}},
    // Spotlights on the roll bar.
    {Disc, Nylon, {24, 24, 16}, {17, 265, -62}},
    {Disc, Nylon, {24, 24, 16}, {46, 265, -62}},
    {Disc, Head, {19, 19, 4}, {17, 265, -53}},
    {Disc, Head, {19, 19, 4}, {46, 265, -53}},
    // The nose, and a supercharger through the bonnet.
    {Box, Chrome, {150, 40, 10}, {0, 151, 215}},
    {Box, Black, {84, 26, 4}, {0, 151, 220}},
    {Disc, Head, {22, 22, 6}, {58, 153, 221}},
    {Box, Chrome, {160, 16, 16}, {0, 121, 222}},
    {Box, Alloy, {44, 20, 52}, {0, 192, 140}},
    {Box, Chrome, {54, 16, 40}, {0, 208, 146}},
    {Disc, Red, {12, 11, 4}, {13, 208, 166}},
    {Box, Nylon, {12, 18, 6}, {93, 200, 62}},
    // The running gear.
    {Box, Nylon, {76, 34, 400}, {0, 122, 0}},
    {Box, Alloy, {56, 36, 90}, {0, 92, 0}},
    {Egg, Red, {48, 44, 46}, {0, 72, -170}},
    {Egg, Red, {48, 44, 46}, {0, 72, 170}},
    {Axle, Alloy, {170, 18, 18}, {0, 72, -170}},
    {Axle, Alloy, {170, 18, 18}, {0, 72, 170}},
});

constexpr auto truck_bars = std::to_array<Bar>({
    {Chrome, 10, {68, 186, -62}, {62, 252, -62}, {0, 252, -62}},
    {Chrome, 8, {62, 246, -64}, {68, 186, -150}},
    {Chrome, 14, {92, 126, -30}, {92, 236, -54}, {94, 256, -76}},
    {Orange, 15, {58, 76, -188}, {42, 128, -204}},
    {Orange, 15, {58, 76, 188}, {42, 128, 204}},
    {Marker, 7, {56, 70, -166}, {26, 84, -40}},
    {Marker, 7, {56, 70, 166}, {26, 84, 40}},
    {Chrome, 8, {70, 112, -70}, {92, 96, -56}, {92, 96, 60}},
});

constexpr auto truck_signs = std::to_array<Sign>({
    {"STOMP", Black, 20, {0, 160, -222}},
    {"MAX", Black, 26, {87, 148, 14}},
});

}  // namespace

constexpr Car truck{.hulls = truck_hulls,
                    .parts = truck_parts,
                    .bars = truck_bars,
                    .signs = truck_signs,
                    .stripes = {White, 6, 24},
                    .wheels = {{{72, 66, 34, 16, Chrome, 6, 11, Marker}, {72, 66, 34, 16, Chrome, 6, 11, Marker}}},
                    .aerial_foot = {72, 196, -200},
                    .stiffness = 0.55f};

}  // namespace yard::rc::design
