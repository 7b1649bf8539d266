// The muscle coupe: a long bonnet with a blower through it, a fastback, and fat rear tyres.
#include "games/rc/track_view/cars/car_design.h"

namespace yard::rc::design {
namespace {

using enum Finish;
using enum Part::Form;

constexpr auto coupe_body = std::to_array<Station>({
    {-250, 104, 58, 118},
    {-240, 114, 48, 122},
    {-222, 120, 40, 116},
    {-150, 124, 30, 118},
    {-84, 116, 26, 110},
    {90, 112, 24, 104},
    {170, 116, 24, 104},
    {232, 112, 34, 96},
    {248, 104, 46, 90},
});
constexpr auto coupe_cabin = std::to_array<Station>({
    {-206, 84, 104, 117},
    {-186, 88, 104, 126, Glass},
    {-112, 96, 100, 153},
    {-84, 98, 100, 157, Paint, Glass},
    {-10, 98, 98, 156, Paint, Glass},
    {2, 98, 98, 152, Glass, Glass},
    {54, 96, 96, 111},
    {66, 92, 96, 104},
});
constexpr auto coupe_hulls = std::to_array<Hull>({
    {Hull::Profile::Body, coupe_body},
    {Hull::Profile::Cabin, coupe_cabin},
});

constexpr auto coupe_parts = std::to_array<Part>({
    {Box, Nylon, {136, 62, 460}, {0, 58, 0}},
    // Round lamps in a black panel, under a ducktail.
    {Box, Paint, {204, 6, 30}, {0, 125, -243}, 28},
    {Box, Marker, {190, 4, 4}, {0, 132, -257}},
    {Box, Black, {196, 32, 6}, {0, 92, -251}},
    {Disc, Chrome, {28, 28, 4}, {80, 92, -254}},
    {Disc, Chrome, {28, 28, 4}, {50, 92, -254}},
    {Disc, Brake, {22, 22, 4}, {80, 92, -256}},
    {Disc, Tail, {22, 22, 4}, {50, 92, -256}},
    {Box, Reverse, {16, 6, 4}, {48, 66, -261}},
    {Box, Chrome, {222, 14, 18}, {0, 66, -251}},
    {Disc, Chrome, {20, 14, 30}, {72, 48, -244}},
    {Disc, Black, {14, 9, 4}, {72, 48, -259}},
    {Box, Black, {130, 3, 8}, {0, 136, -170}, -8},
    {Box, Black, {130, 3, 8}, {0, 143, -151}, -8},
    {Box, Black, {130, 3, 8}, {0, 150, -132}, -8},
    // The blower.
    {Box, Black, {74, 4, 100}, {0, 104, 140}},
    {Box, Alloy, {50, 22, 66}, {0, 114, 138}},
    {Box, Chrome, {64, 20, 52}, {0, 135, 142}},
    {Disc, Red, {16, 14, 4}, {20, 135, 168}},
    {Disc, Red, {16, 14, 4}, {0, 135, 168}},
    {Disc, Black, {26, 26, 8}, {0, 112, 176}},
    // The nose.
    {Box, Black, {196, 26, 6}, {0, 72, 248}},
    {Disc, Head, {20, 20, 6}, {82, 72, 251}},
    {Disc, Head, {18, 18, 6}, {58, 72, 251}},
    {Box, Chrome, {220, 14, 18}, {0, 50, 246}},
    {Box, Nylon, {190, 4, 30}, {0, 28, 232}, 20},
    {Egg, Chrome, {16, 12, 10}, {108, 114, 36}},
    {Box, Chrome, {4, 4, 20}, {114, 92, -50}},
});

constexpr auto coupe_bars = std::to_array<Bar>({
    {Chrome, 15, {100, 40, 112}, {121, 28, 90}, {123, 28, -104}},
    {Chrome, 3, {94, 110, 54}, {79, 148, 2}, {79, 152, -84}},
});

constexpr auto coupe_signs = std::to_array<Sign>({
    {"VEE", Chrome, 14, {0, 92, -255}},
    {"BOSS", Black, 16, {115, 62, 20}},
});

}  // namespace

constexpr Car coupe{.hulls = coupe_hulls,
                    .parts = coupe_parts,
                    .bars = coupe_bars,
                    .signs = coupe_signs,
                    .stripes = {Black, 5, 32},
                    .wheels = {{{42, 38, 28, 2, Chrome, 5}, {50, 56, 29, 2, Chrome, 5}}},
                    .aerial_foot = {92, 114, -214},
                    .stiffness = 1};

}  // namespace yard::rc::design
