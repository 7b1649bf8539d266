// The rally car: a tall hatchback with a wing on its roof, mud flaps and a pod of spotlights.
#include "games/rc/track_view/cars/car_design.h"

namespace yard::rc::design {
namespace {

using enum Finish;
using enum Part::Form;

constexpr auto rally_body = std::to_array<Station>({
    {-232, 100, 44, 112},
    {-222, 116, 38, 118},
    {-110, 120, 32, 118},
    {-104, 112, 32, 118, Paint, White},
    {100, 112, 32, 118},
    {108, 120, 32, 118},
    {200, 118, 32, 112},
    {228, 110, 30, 98},
    {238, 94, 32, 84},
});
constexpr auto rally_cabin = std::to_array<Station>({
    {-226, 96, 108, 120, Glass},
    {-196, 100, 108, 174, White},
    {-160, 102, 108, 180, White, Glass},
    {-76, 104, 108, 183, White},
    {-64, 104, 108, 183, White, Glass},
    {24, 104, 108, 181, White, Glass},
    {38, 104, 108, 177, Glass, Glass},
    {100, 100, 108, 124},
    {112, 96, 108, 116},
});
constexpr auto rally_hulls = std::to_array<Hull>({
    {Hull::Profile::Body, rally_body},
    {Hull::Profile::Cabin, rally_cabin},
});

constexpr auto rally_parts = std::to_array<Part>({
    {Box, Nylon, {146, 62, 440}, {0, 64, 0}},
    // The wing, and a scoop on the roof.
    {Box, Paint, {196, 8, 54}, {0, 192, -216}, 14},
    {Box, White, {6, 36, 62}, {98, 187, -214}, 8},
    {Box, Nylon, {6, 22, 30}, {46, 180, -198}},
    {Box, Marker, {150, 5, 5}, {0, 199, -243}},
    {Box, Paint, {50, 14, 56}, {0, 186, 0}, -5},
    {Box, Black, {40, 8, 4}, {0, 189, 28}},
    // The tail.
    {Box, Black, {190, 26, 6}, {0, 95, -232}},
    {Box, Brake, {34, 20, 8}, {76, 95, -234}},
    {Box, Tail, {18, 18, 6}, {48, 95, -234}},
    {Box, Reverse, {10, 18, 6}, {33, 95, -234}},
    {Box, Nylon, {216, 26, 22}, {0, 54, -228}},
    {Box, White, {56, 18, 4}, {0, 95, -236}},
    {Disc, Chrome, {22, 22, 24}, {56, 38, -234}},
    {Disc, Black, {15, 15, 4}, {56, 38, -246}},
    {Box, Red, {46, 40, 3}, {97, 28, -228}, 12},
    {Box, Red, {40, 30, 3}, {97, 24, 112}, 12},
    // The nose.
    {Box, Nylon, {206, 22, 20}, {0, 42, 232}},
    {Box, Black, {90, 16, 6}, {0, 66, 238}},
    {Box, Head, {36, 16, 8}, {70, 70, 235}},
    {Disc, White, {34, 34, 22}, {18, 102, 226}},
    {Disc, White, {30, 30, 22}, {51, 101, 222}},
    {Disc, Head, {28, 28, 4}, {18, 102, 238}},
    {Disc, Amber, {24, 24, 4}, {51, 101, 234}},
    {Box, Black, {34, 3, 5}, {52, 115, 132}, 4, 4},
    {Box, Paint, {20, 13, 10}, {113, 128, 76}},
    {Box, Nylon, {12, 10, 204}, {112, 35, 0}},
});

constexpr auto rally_bars = std::to_array<Bar>({
    {Black, 3, {50, 124, 102}, {14, 140, 84}},
    {Alloy, 7, {70, 28, 236}, {0, 28, 244}},
});

constexpr auto rally_signs = std::to_array<Sign>({
    {"MUD", Black, 12, {0, 95, -239}},
    {"RALLY", Black, 26, {113, 72, 0}},
});

}  // namespace

constexpr Car rally{.hulls = rally_hulls,
                    .parts = rally_parts,
                    .bars = rally_bars,
                    .signs = rally_signs,
                    .stripes = {White, 10, 26},
                    .wheels = {{{48, 42, 31, 2, White, 8, 14, Nylon}, {48, 42, 31, 2, White, 8, 14, Nylon}}},
                    .aerial_foot = {0, 182, -130},
                    .stiffness = 0.9f};

}  // namespace yard::rc::design
