// The formula car: a narrow tub between open wheels, with a wing at each end.
#include "games/rc/track_view/cars/car_design.h"

namespace yard::rc::design {
namespace {

using enum Finish;
using enum Part::Form;

constexpr auto formula_tub = std::to_array<Station>({
    {-206, 14, 36, 66},
    {-150, 30, 24, 80},
    {-60, 44, 20, 88},
    {-24, 44, 20, 86, Nylon},
    {44, 42, 20, 86},
    {100, 34, 26, 82},
    {180, 24, 34, 68},
    {236, 15, 30, 48},
    {256, 6, 30, 36},
});
constexpr auto formula_airbox = std::to_array<Station>({
    {-180, 5, 64, 84},
    {-110, 18, 64, 118},
    {-56, 24, 64, 146},
    {-36, 20, 70, 146},
});
constexpr auto formula_pod = std::to_array<Station>({
    {-128, 8, 22, 40},
    {-90, 24, 18, 54},
    {-30, 38, 18, 72, White},
    {10, 38, 18, 74},
    {46, 34, 24, 72},
});
constexpr auto formula_hulls = std::to_array<Hull>({
    {Hull::Profile::Pod, formula_tub},
    {Hull::Profile::Pod, formula_airbox},
    {Hull::Profile::Pod, formula_pod, 62},
});

constexpr auto formula_parts = std::to_array<Part>({
    {Box, Nylon, {196, 6, 200}, {0, 18, -16}},
    {Box, Black, {50, 24, 6}, {64, 54, 46}},
    {Egg, Black, {28, 22, 8}, {0, 130, -36}},
    // The driver.
    {Egg, White, {48, 48, 52}, {0, 102, -4}},
    {Egg, Glass, {44, 18, 40}, {0, 104, 7}},
    {Box, Paint, {16, 9, 8}, {50, 94, 56}},
    // The rear wing, over a diffuser and a rain light.
    {Box, Paint, {196, 7, 50}, {0, 140, -222}, 8},
    {Box, White, {196, 5, 28}, {0, 156, -246}, 35},
    {Box, Marker, {190, 4, 4}, {0, 165, -258}},
    {Box, Paint, {5, 76, 74}, {100, 134, -228}},
    {Box, Brake, {7, 40, 5}, {100, 136, -266}},
    {Box, Nylon, {5, 80, 26}, {14, 100, -212}, -12},
    {Box, Nylon, {130, 5, 60}, {0, 30, -212}, 20},
    {Box, Nylon, {3, 24, 46}, {24, 26, -218}},
    {Box, Nylon, {3, 24, 46}, {62, 26, -218}},
    {Box, Black, {30, 36, 26}, {0, 52, -218}},
    {Box, Brake, {22, 16, 6}, {0, 58, -232}},
    {Box, Tail, {22, 6, 6}, {0, 45, -232}},
    {Box, Reverse, {10, 6, 4}, {42, 44, -240}},
    {Disc, Chrome, {16, 16, 30}, {0, 80, -204}},
    // The front wing.
    {Box, White, {236, 5, 40}, {0, 22, 242}, 4},
    {Box, Paint, {86, 4, 24}, {72, 33, 226}, 26},
    {Box, Paint, {5, 30, 50}, {119, 31, 238}},
    {Box, Head, {30, 5, 4}, {92, 24, 262}},
});

constexpr auto formula_bars = std::to_array<Bar>({
    {Black, 7, {36, 84, -30}, {32, 114, 26}, {0, 112, 50}},
    {Black, 6, {0, 112, 50}, {0, 84, 70}},
    {Nylon, 5, {24, 66, 136}, {86, 56, 170}, {18, 58, 204}},
    {Nylon, 5, {24, 38, 136}, {86, 32, 170}, {18, 38, 204}},
    {Nylon, 5, {26, 68, -126}, {80, 60, -170}, {12, 62, -200}},
    {Alloy, 8, {14, 46, -170}, {80, 48, -170}},
});

constexpr auto formula_signs = std::to_array<Sign>({
    {"ACE", Black, 18, {103, 138, -228}},
    {"TURBO", Black, 13, {101, 40, -4}},
});

}  // namespace

constexpr Car formula{.hulls = formula_hulls,
                      .parts = formula_parts,
                      .bars = formula_bars,
                      .signs = formula_signs,
                      .stripes = {White, 0, 7},
                      .wheels = {{{44, 42, 25, 10, Black, 10, 0, Gold}, {48, 60, 26, 12, Black, 10, 0, Gold}}},
                      .aerial_foot = {0, 144, -52},
                      .stiffness = 1};

}  // namespace yard::rc::design
