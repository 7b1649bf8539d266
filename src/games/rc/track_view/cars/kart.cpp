// The kart: a frame on tiny wheels, and a driver who is most of what there is to see.
#include "games/rc/track_view/cars/car_design.h"

namespace yard::rc::design {
namespace {

using enum Finish;
using enum Part::Form;

constexpr auto kart_nose = std::to_array<Station>({
    {196, 70, 20, 52},
    {210, 98, 18, 56},
    {232, 92, 18, 46},
    {246, 60, 20, 32},
});
constexpr auto kart_fairing = std::to_array<Station>({
    {92, 26, 96, 112},
    {112, 32, 60, 104},
    {160, 36, 30, 76},
    {206, 40, 24, 52},
});
constexpr auto kart_pod = std::to_array<Station>({
    {-116, 20, 22, 52},
    {-102, 28, 18, 62, Paint, White},
    {60, 26, 18, 56},
    {100, 22, 18, 46},
    {118, 12, 22, 34},
});
constexpr auto kart_hulls = std::to_array<Hull>({
    {Hull::Profile::Pod, kart_nose},
    {Hull::Profile::Pod, kart_fairing},
    {Hull::Profile::Pod, kart_pod, 96},
});

constexpr auto kart_parts = std::to_array<Part>({
    {Box, Nylon, {130, 8, 380}, {0, 24, 0}},
    // The driver, in a seat.
    {Box, Black, {88, 92, 18}, {0, 72, -92}, -16},
    {Box, Black, {88, 24, 90}, {0, 38, -48}},
    {Egg, White, {92, 116, 62}, {0, 98, -62}, -12},
    {Box, Paint, {92, 18, 46}, {0, 132, -68}, -12},
    {Egg, Paint, {84, 82, 90}, {0, 184, -62}},
    {Egg, White, {44, 88, 96}, {0, 184, -62}},
    {Egg, Glass, {76, 40, 66}, {0, 184, -44}},
    {Drum, Black, {62, 14, 62}, {0, 149, -64}},
    {Egg, Red, {22, 22, 24}, {27, 116, 40}},
    {Box, Red, {22, 34, 18}, {34, 50, 132}, -20},
    {Ring, Black, {66, 66, 9}, {0, 112, 46}, 30},
    // The engine behind him, with its silencer across the tail.
    {Box, Alloy, {60, 44, 50}, {0, 54, -146}},
    {Box, Alloy, {52, 30, 3}, {0, 88, -166}, 0, 7},
    {Drum, Red, {30, 24, 30}, {48, 84, -130}},
    {Axle, Chrome, {104, 30, 30}, {0, 78, -196}},
    {Disc, Black, {14, 14, 30}, {34, 78, -212}},
    {Axle, Chrome, {190, 10, 10}, {0, 40, -170}},
    {Axle, Gold, {4, 52, 52}, {50, 40, -170}},
    {Box, Paint, {250, 30, 22}, {0, 38, -228}},
    {Box, White, {70, 24, 4}, {0, 38, -240}},
    {Box, Brake, {40, 12, 6}, {92, 40, -239}},
    {Box, Tail, {14, 12, 6}, {62, 40, -239}},
    {Box, Reverse, {8, 12, 6}, {46, 40, -239}},
    {Box, Marker, {64, 5, 5}, {0, 116, -112}},
    {Egg, Head, {30, 14, 16}, {58, 42, 232}},
});

constexpr auto kart_bars = std::to_array<Bar>({
    {White, 22, {40, 130, -64}, {54, 104, -14}, {28, 114, 34}},
    {White, 26, {22, 52, -36}, {38, 82, 44}, {34, 48, 124}},
    {Alloy, 7, {0, 110, 48}, {0, 30, 120}},
    {Chrome, 8, {30, 28, 150}, {84, 36, 170}},
    {Chrome, 8, {60, 28, -220}, {66, 28, 120}, {40, 28, 200}},
    {Chrome, 7, {76, 50, -222}, {70, 104, -218}, {0, 104, -218}},
});

constexpr auto kart_signs = std::to_array<Sign>({
    {"ZIP", Black, 15, {0, 38, -243}},
    {"KART", Black, 13, {123, 37, -24}},
});

}  // namespace

constexpr Car kart{.hulls = kart_hulls,
                   .parts = kart_parts,
                   .bars = kart_bars,
                   .signs = kart_signs,
                   .stripes = {White, 0, 12},
                   .wheels = {{{36, 38, 20, 6, Gold, 3}, {40, 58, 22, 10, Gold, 3}}},
                   .aerial_foot = {66, 104, -218},
                   .stiffness = 1};

}  // namespace yard::rc::design
