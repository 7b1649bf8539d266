#include "kits/town/models/looks/designs.h"

#include <utility>

namespace yard::models::looks {
namespace {

using enum Form;
using enum Finish;

constexpr Copies once;
constexpr Copies both_x{.mirrors_x = true};
constexpr Copies both_z{.mirrors_z = true};
constexpr Copies at_corners{.mirrors_x = true, .mirrors_z = true};
constexpr Copies around(std::uint8_t count) { return {.around = count}; }
constexpr Copies scattered(std::uint8_t pitch_dm, std::uint8_t count) { return {pitch_dm, count}; }
constexpr Copies every(std::uint8_t pitch_dm, Copies each = once) {
    each.pitch_dm = pitch_dm;
    return each;
}

constexpr std::array sand_pieces{Piece{Box, Drifts, {0, 0, 0}, {100, 100, 100}}};
constexpr std::array soil_pieces{Piece{Box, Earth, {0, 0, 0}, {100, 100, 100}}};
constexpr std::array water_pieces{Piece{Sheet, Sea, {0, 0, 0}, {100, 100, 100}}};
constexpr auto ice_pieces = std::to_array<Piece>({
    {Disc, Frozen, {0, 0, 0}, {100, 100, 100}},
    {Rim, Frost, {0, 0, 0}, {108, 255, 108}},
});
constexpr std::array planks_pieces{Piece{Slab, Boards, {0, 0, 0}, {100, 100, 100}}};
constexpr std::array paving_pieces{Piece{Slab, Flagstones, {0, 0, 0}, {100, 100, 100}}};
constexpr std::array cobbles_pieces{Piece{Slab, Setts, {0, 0, 0}, {100, 100, 100}}};
constexpr std::array beach_pieces{Piece{Disc, Drifts, {0, 0, 0}, {190, 100, 100}, every(70)}};
constexpr std::array kerb_pieces{Piece{Box, Kerbstones, {0, 0, 0}, {100, 100, 96}}};
constexpr std::array bricks_pieces{Piece{Box, Brickwork, {0, 0, 0}, {100, 100, 100}}};
constexpr auto wall_pieces = std::to_array<Piece>({
    {Box, Brickwork, {0, 0, 0}, {100, 88, 92}},
    {Box, Coping, {0, 86, 0}, {100, 16, 116}},
});
constexpr auto stones_pieces = std::to_array<Piece>({
    {Box, Rubble, {0, 0, 0}, {100, 84, 94}},
    {Tuft, Rubble, {0, 72, 0}, {135, 40, 112}, every(7)},
});
constexpr auto panels_pieces = std::to_array<Piece>({
    {Box, Ribs, {0, 0, 0}, {100, 94, 90}},
    {Box, White, {0, 92, 0}, {100, 8, 120}},
});
constexpr auto hedge_pieces = std::to_array<Piece>({
    {Bush, Foliage, {0, 0, 0}, {160, 98, 108}, every(10)},
    {Tuft, Petal, {0, 66, 26}, {40, 44, 60}, scattered(15, 2)},
});
constexpr auto fence_pieces = std::to_array<Piece>({
    {Sheet, Paint, {48, 0, 0}, {4, 104, 80}, every(20, both_x)},
    {Box, Paint, {0, 34, 0}, {100, 16, 50}},
    {Box, Paint, {0, 78, 0}, {100, 16, 100}},
});
constexpr auto crops_pieces = std::to_array<Piece>({
    {Tuft, Leaves, {0, 0, 0}, {125, 75, 110}, every(10)},
    {Clump, Petal, {0, 25, 0}, {66, 110, 70}, every(10)},
});
constexpr auto flowers_pieces = std::to_array<Piece>({
    {Tuft, Leaves, {0, 0, 0}, {150, 85, 100}, every(9)},
    {Bead, Petal, {0, 66, 38}, {42, 66, 34}, scattered(9, 5)},
});
constexpr auto window_pieces = std::to_array<Piece>({
    {Sheet, Glazing, {0, 0, 0}, {98, 98, 80}},
    {Sheet, White, {0, 0, 0}, {100, 7, 100}},
    {Sheet, White, {0, 93, 0}, {100, 7, 100}},
    {Sheet, White, {47, 0, 0}, {6, 100, 96}, every(12, both_x)},
});
constexpr auto glass_pieces = std::to_array<Piece>({
    {Box, Steel, {0, 0, 0}, {100, 90, 100}},
    {Sheet, Glazing, {0, 4, 24}, {84, 96, 42}, every(10, both_z)},
});
constexpr auto shutter_pieces = std::to_array<Piece>({
    {Sheet, Slats, {0, 0, 0}, {96, 98, 80}},
    {Sheet, DarkPaint, {48, 0, 0}, {4, 100, 100}, both_x},
    {Box, DarkPaint, {0, 93, 0}, {100, 7, 130}},
});
constexpr auto awning_pieces = std::to_array<Piece>({
    {Sheet, Striped, {0, 30, 0}, {100, 40, 102}, every(10), 12},
    {Sheet, Striped, {0, -120, 49}, {100, 110, 3}, every(10)},
});
constexpr auto roof_pieces = std::to_array<Piece>({
    {Box, Seams, {0, 0, 0}, {100, 100, 100}},
    {Box, DarkPaint, {0, 90, 48}, {100, 60, 4}, both_z},
    {Box, Steel, {0, 100, -32}, {18, 170, 12}, every(95)},
    {Cylinder, Dark, {0, 127, -32}, {10, 150, 8}, every(95)},
});
constexpr auto truss_pieces = std::to_array<Piece>({
    {Sheet, Paint, {0, 0, 41}, {100, 18, 18}, both_z},
    {Sheet, Paint, {0, 82, 41}, {100, 18, 18}, both_z},
    {Sheet, Paint, {0, 44, 41}, {125, 12, 12}, every(8, both_z), 0, 40},
    {Sheet, Paint, {0, 85, 0}, {14, 12, 90}, every(8)},
});
constexpr auto pipe_pieces = std::to_array<Piece>({
    {Roll, Paint, {0, 0, 0}, {98, 100, 100}},
    {Roll, DarkPaint, {45, -6, 0}, {7, 112, 112}, both_x},
    {Roll, Dark, {0, 14, 0}, {99, 72, 72}},
});
constexpr auto logs_pieces = std::to_array<Piece>({
    {Roll, Matt, {0, 0, 34}, {100, 54, 33}, both_z},
    {Roll, Matt, {2, 0, 0}, {98, 54, 34}},
    {Roll, Matt, {-1, 46, 17}, {94, 54, 33}, both_z},
});
constexpr std::array stripes_pieces{Piece{Sheet, Striped, {0, 0, 0}, {100, 100, 100}, every(3)}};
constexpr auto bale_pieces = std::to_array<Piece>({
    {Roll, Earth, {0, 0, 0}, {100, 100, 100}},
    {Roll, Wood, {24, -1, 0}, {4, 102, 102}, both_x},
    {Roll, DarkPaint, {0, 32, 0}, {102, 36, 36}},
});
constexpr auto barn_pieces = std::to_array<Piece>({
    {Box, Boards, {0, 0, 0}, {94, 60, 94}},
    {Gable, Boards, {0, 59, 0}, {94, 38, 93}},
    {Eaves, Tiles, {0, 53, 0}, {102, 48, 102}},
    {Sheet, White, {0, 0, 47}, {48, 52, 2}},
    {Sheet, DarkPaint, {11, 0, 48}, {20, 48, 2}, both_x},
    {Sheet, White, {11, -2, 49}, {2, 52, 1}, both_x, 0, 32},
    {Sheet, White, {46, 0, 46}, {3, 58, 3}, at_corners},
    {Sheet, White, {0, 62, 46}, {16, 18, 3}},
    {Sheet, Glazing, {0, 64, 47}, {13, 14, 2}},
    {Sheet, Glazing, {0, 28, 20}, {95, 16, 14}, both_z},
});
constexpr auto bench_pieces = std::to_array<Piece>({
    {Box, Paint, {0, 41, 36}, {100, 7, 25}},
    {Box, Paint, {0, 41, 8}, {100, 7, 25}},
    {Box, Paint, {0, 41, -20}, {100, 7, 25}},
    {Box, Paint, {0, 57, -37}, {100, 18, 11}, once, -10},
    {Box, Paint, {0, 81, -44}, {100, 18, 11}, once, -10},
    {Sheet, Dark, {43, 0, 38}, {4, 64, 11}, both_x},
    {Sheet, Dark, {43, 0, -46}, {4, 92, 10}, both_x},
    {Box, Dark, {43, 62, 0}, {6, 6, 92}, both_x},
});
constexpr auto boat_pieces = std::to_array<Piece>({
    {Hull, Paint, {0, -14, 0}, {100, 54, 100}},
    {Gunwale, White, {0, 37, 0}, {105, 8, 102}},
    {Deck, WoodBoards, {0, 38, 0}, {92, 4, 95}},
    {Box, White, {0, 40, -2}, {58, 52, 28}},
    {Sheet, Glazing, {0, 64, -2}, {60, 19, 21}},
    {Sheet, Glazing, {0, 64, -2}, {46, 19, 29}},
    {Box, Paint, {0, 90, -2}, {68, 9, 34}},
    {Rod, White, {0, 98, -6}, {4, 32, 2}},
    {Bead, Bulb, {0, 127, -6}, {10, 14, 4}},
    {Cylinder, Orange, {0, 42, -32}, {32, 7, 14}},
    {Cylinder, White, {0, 43, -32}, {17, 7, 7}},
    {Box, Wood, {0, 42, 25}, {26, 10, 8}},
    {Ball, White, {50, 10, -14}, {11, 26, 5}, both_x},
});
constexpr auto buoy_pieces = std::to_array<Piece>({
    {Cylinder, Paint, {0, -12, 0}, {110, 42, 110}},
    {Taper, White, {0, 28, 0}, {60, 34, 60}},
    {Cone, Paint, {0, 60, 0}, {56, 60, 56}},
    {Bead, Bulb, {0, 104, 0}, {30, 28, 30}},
});
constexpr auto cabin_pieces = std::to_array<Piece>({
    {Box, Ribs, {0, 0, 0}, {97, 93, 93}},
    {Box, Felt, {0, 92, 0}, {100, 8, 100}},
    {Sheet, White, {0, 42, 0}, {60, 36, 95}, every(22)},
    {Sheet, Glazing, {0, 46, 0}, {52, 28, 97}, every(22)},
    {Sheet, White, {0, 2, 0}, {99, 76, 36}},
});
constexpr auto carriage_pieces = std::to_array<Piece>({
    {Box, Dark, {0, 9, 0}, {94, 12, 84}},
    {Cylinder, Dark, {38, -24, 0}, {8, 70, 28}, both_x, 90},
    {Cylinder, Dark, {27, -24, 0}, {8, 70, 28}, both_x, 90},
    {Box, Paint, {0, 18, 0}, {98, 66, 100}},
    {Box, White, {0, 49, 0}, {99, 29, 101}},
    {Sheet, Glazing, {0, 54, 0}, {64, 20, 103}, every(13)},
    {Sheet, Glazing, {0, 54, 0}, {100, 20, 66}},
    {Roll, Felt, {0, 66, 0}, {99, 34, 99}},
});
constexpr auto clock_pieces = std::to_array<Piece>({
    {Box, Brickwork, {0, 0, 0}, {84, 56, 84}},
    {Box, Stone, {0, 54, 0}, {92, 26, 92}},
    {Cylinder, Dark, {0, 66, 46}, {72, 2, 72}, around(4), 90},
    {Cylinder, Bulb, {0, 66, 48}, {62, 2, 62}, around(4), 90},
    {Sheet, Dark, {0, 66, 51}, {4, 9, 2}, around(4)},
    {Sheet, Dark, {9, 66, 51}, {20, 2, 2}, around(4)},
    {Pyramid, Copper, {0, 79, 0}, {106, 26, 106}},
    {Box, Wood, {0, 0, 42}, {34, 22, 4}},
});
constexpr auto container_pieces = std::to_array<Piece>({
    {Box, Ribs, {0, 2, 0}, {98, 96, 95}},
    {Box, DarkPaint, {48, 0, 47}, {4, 100, 7}, at_corners},
    {Sheet, DarkPaint, {0, 95, 47}, {98, 4, 5}, both_z},
    {Sheet, DarkPaint, {0, 0, 47}, {98, 6, 5}, both_z},
    {Sheet, Steel, {49, 6, 14}, {1, 88, 2}, at_corners},
});
constexpr auto duck_pieces = std::to_array<Piece>({
    {Ball, Paint, {0, -22, -8}, {150, 92, 112}},
    {Ball, Paint, {0, 44, -60}, {64, 28, 42}, once, 35},
    {Ball, Paint, {0, 60, 34}, {86, 66, 50}},
    {Ball, Orange, {0, 78, 64}, {52, 17, 36}},
    {Ball, Paint, {58, 14, -14}, {44, 48, 72}, both_x},
    {Bead, Dark, {36, 94, 45}, {18, 16, 11}, both_x},
});
constexpr auto fountain_pieces = std::to_array<Piece>({
    {Rim, Stone, {0, 0, 0}, {104, 31, 104}},
    {Disc, StillWater, {0, 0, 0}, {94, 25, 94}},
    {Taper, Stone, {0, 20, 0}, {13, 40, 13}},
    {Bowl, Stone, {0, 54, 0}, {36, 15, 36}},
    {Cylinder, StillWater, {0, 66, 0}, {31, 4, 31}},
    {Taper, Stone, {0, 68, 0}, {6, 18, 6}},
    {Clump, Frost, {0, 80, 0}, {7, 34, 7}},
    {Bead, Frost, {8, 90, 0}, {5, 12, 5}, around(5)},
    {Bead, Frost, {14, 74, 4}, {4, 9, 4}, around(7)},
    {Bead, Frost, {21, 22, 0}, {6, 8, 6}, around(11)},
});
constexpr auto gatepost_pieces = std::to_array<Piece>({
    {Box, Brickwork, {0, 0, 0}, {98, 74, 98}},
    {Box, Stone, {0, 72, 0}, {118, 8, 118}},
    {Box, Lantern, {0, 80, 0}, {36, 18, 36}},
    {Pyramid, Dark, {0, 97, 0}, {56, 15, 56}},
});
constexpr std::array heap_pieces{Piece{Mound, Earth, {0, -3, 0}, {108, 100, 108}}};
constexpr auto hut_pieces = std::to_array<Piece>({
    {Box, Boards, {0, 0, 0}, {80, 68, 80}},
    {Gable, Boards, {0, 67, 0}, {80, 28, 79}},
    {Eaves, Felt, {0, 60, 0}, {100, 41, 100}},
    {Sheet, White, {0, 2, 40}, {36, 58, 3}},
    {Sheet, DarkPaint, {0, 5, 41}, {27, 51, 3}},
    {Sheet, Glazing, {0, 36, 42}, {15, 14, 3}},
    {Sheet, White, {0, 29, 0}, {82, 26, 38}},
    {Sheet, Glazing, {0, 32, 0}, {84, 20, 30}},
    {Box, Wood, {0, 0, 45}, {50, 5, 12}},
});
constexpr auto lighthouse_pieces = std::to_array<Piece>({
    {Box, Stone, {0, -14, 0}, {104, 22, 104}},
    {Taper, White, {0, 8, 0}, {100, 17, 100}},
    {Taper, Paint, {0, 25, 0}, {90, 17, 90}},
    {Taper, White, {0, 42, 0}, {81, 17, 81}},
    {Taper, Paint, {0, 59, 0}, {73, 17, 73}},
    {Cylinder, Dark, {0, 76, 0}, {92, 3, 92}},
    {Sheet, Dark, {43, 78, 0}, {2, 7, 2}, around(10)},
    {Cylinder, Lantern, {0, 79, 0}, {46, 12, 46}},
    {Cone, Paint, {0, 90, 0}, {72, 14, 72}},
});
constexpr auto lily_pieces = std::to_array<Piece>({
    {Cylinder, Foliage, {0, -100, 0}, {100, 160, 100}},
    {Cylinder, Foliage, {66, -100, 44}, {58, 140, 58}},
    {Tuft, Pink, {8, 50, -8}, {36, 255, 36}},
});
constexpr auto parasol_pieces = std::to_array<Piece>({
    {Cylinder, White, {0, 0, 0}, {18, 4, 18}},
    {Rod, White, {0, 0, 0}, {4, 104, 4}},
    {Umbrella, Striped, {0, 78, 0}, {116, 22, 116}},
});
constexpr auto person_pieces = std::to_array<Piece>({
    {Dome, Paint, {0, 0, 0}, {84, 68, 100}},
    {Ball, Skin, {0, 58, 0}, {60, 38, 78}},
    {Dome, Wood, {0, 79, -6}, {64, 22, 82}},
    {Rod, Paint, {44, 38, 10}, {19, 44, 25}, both_x, 0, -22},
});
constexpr auto pile_pieces = std::to_array<Piece>({
    {Cylinder, Matt, {0, 0, 0}, {104, 92, 104}},
    {Cylinder, Skin, {0, 50, 0}, {116, 16, 116}},
    {Dome, White, {0, 90, 0}, {100, 16, 100}},
});
constexpr auto pond_pieces = std::to_array<Piece>({
    {Rim, Stone, {0, 0, 0}, {105, 122, 105}},
    {Disc, StillWater, {0, 0, 0}, {96, 96, 96}},
    {Boulder, Stone, {47, 0, 12}, {10, 190, 13}, around(3)},
    {Boulder, Stone, {45, 0, 22}, {7, 150, 8}, around(3)},
    {Tuft, Leaves, {42, 60, 7}, {5, 255, 5}, around(3)},
    {Tuft, Leaves, {43, 40, 2}, {4, 230, 4}, around(3)},
    {Tuft, Leaves, {-38, 40, -20}, {4, 250, 4}, around(2)},
});
constexpr auto pool_pieces = std::to_array<Piece>({
    {RoundedRim, Stone, {0, 0, 0}, {104, 135, 104}},
    {RoundedSlab, StillWater, {0, 0, 0}, {99, 96, 99}},
});
constexpr auto rock_pieces = std::to_array<Piece>({
    {Boulder, Matt, {-2, -8, -2}, {86, 108, 90}},
    {Boulder, Matt, {29, -6, 25}, {50, 62, 58}},
    {Boulder, Matt, {-29, -6, -24}, {48, 74, 58}},
    {Boulder, Matt, {-34, -6, 32}, {38, 38, 44}},
    {Boulder, Matt, {34, -6, -33}, {38, 44, 42}},
});
constexpr std::array round_pieces{Piece{Disc, Matt, {0, 0, 0}, {103, 100, 103}}};
constexpr auto sandcastle_pieces = std::to_array<Piece>({
    {Box, Matt, {0, 0, 0}, {80, 34, 80}},
    {Taper, Matt, {38, 0, 38}, {32, 54, 32}, at_corners},
    {Taper, Matt, {0, 30, 0}, {44, 44, 44}},
    {Cone, Matt, {0, 72, 0}, {40, 30, 40}},
});
constexpr auto sheep_pieces = std::to_array<Piece>({
    {Bush, Matt, {0, 24, -11}, {108, 72, 82}},
    {Ball, Dark, {0, 50, 36}, {44, 46, 30}},
    {Bead, Dark, {29, 76, 31}, {30, 14, 10}, both_x},
    {Clump, Matt, {0, 84, 31}, {38, 20, 19}},
    {Rod, Dark, {24, 0, -32}, {14, 32, 8}, both_x},
    {Rod, Dark, {24, 0, 10}, {14, 32, 8}, both_x},
});
constexpr auto silo_pieces = std::to_array<Piece>({
    {Disc, Slats, {0, 0, 0}, {103, 82, 103}},
    {Dome, DarkPaint, {0, 81, 0}, {108, 19, 108}},
    {Sheet, Dark, {6, 0, 52}, {1, 86, 2}, both_x},
});
constexpr auto snowman_pieces = std::to_array<Piece>({
    {Ball, Frost, {0, -3, -4}, {108, 48, 98}},
    {Ball, Frost, {0, 34, -4}, {78, 32, 70}},
    {Ball, Frost, {0, 59, -4}, {60, 26, 54}},
    {Cylinder, Red, {0, 58, -4}, {62, 7, 56}},
    {Box, Red, {17, 43, 28}, {14, 19, 5}},
    {Cylinder, Dark, {0, 81, -4}, {60, 2, 54}},
    {Cylinder, Dark, {0, 82, -4}, {38, 18, 34}},
    {Cone, Orange, {0, 62, 33}, {11, 17, 10}, once, 90},
    {Bead, Dark, {11, 73, 20}, {8, 5, 8}, both_x},
    {Bead, Dark, {0, 49, 31}, {8, 5, 8}},
    {Bead, Dark, {0, 28, 44}, {8, 5, 8}},
    {Rod, Wood, {50, 42, -4}, {4, 28, 4}, both_x, 0, -55},
});
constexpr auto stall_pieces = std::to_array<Piece>({
    {Box, WoodBoards, {0, 0, 10}, {96, 38, 76}},
    {Sheet, WoodBoards, {0, 0, -31}, {92, 64, 6}},
    {Sheet, White, {45, 0, -36}, {3, 96, 5}, both_x},
    {Sheet, White, {45, 38, 26}, {2, 48, 4}, both_x},
    {Sheet, Striped, {0, 91, -10}, {100, 3, 86}, every(5), 14},
    {Sheet, Striped, {0, 76, 31}, {100, 9, 2}, every(5)},
    {Sheet, Wood, {0, 38, 27}, {80, 7, 38}, every(8)},
    {Clump, Assorted, {0, 40, 27}, {76, 16, 36}, every(8)},
    {Bead, Bulb, {0, 70, 33}, {24, 6, 7}, every(5)},
    {Bead, Lantern, {0, 66, 20}, {5, 9, 9}},
});
constexpr auto table_pieces = std::to_array<Piece>({
    {Cylinder, Paint, {0, 76, 0}, {106, 24, 106}},
    {Rod, Dark, {0, 0, 0}, {24, 80, 24}},
    {Cone, Dark, {0, 0, 0}, {70, 20, 70}},
});
constexpr auto telescope_pieces = std::to_array<Piece>({
    {Rod, Dark, {0, 0, 0}, {40, 86, 14}},
    {Taper, Paint, {0, 58, 0}, {100, 60, 33}, once, 100},
});
constexpr auto tent_pieces = std::to_array<Piece>({
    {Pavilion, Striped, {0, 0, 0}, {100, 50, 100}},
    {Canopy, Striped, {0, 44, 0}, {107, 62, 107}},
    {Gable, Glazing, {0, 0, 49}, {26, 42, 4}, around(4)},
    {Bead, Bulb, {0, 41, 52}, {28, 5, 3}, {.pitch_dm = 8, .around = 4}},
    {Rod, White, {0, 100, 0}, {1, 22, 1}},
    {Sheet, Orange, {6, 113, 0}, {12, 8, 1}},
});
constexpr auto topiary_pieces = std::to_array<Piece>({
    {Bush, Foliage, {0, 0, 0}, {112, 52, 112}},
    {Clump, Foliage, {0, 48, 0}, {84, 34, 84}},
    {Clump, Foliage, {0, 78, 0}, {52, 24, 52}},
});
constexpr auto washing_pieces = std::to_array<Piece>({
    {Rod, Wood, {48, 0, 0}, {3, 100, 100}, both_x},
    {Sheet, White, {0, 95, 0}, {96, 1, 20}},
    {Sheet, Cloth, {0, 52, 0}, {70, 44, 20}, every(11)},
});

constexpr auto designs = [] {
    using enum maps::SurfaceLook;
    using namespace trait;
    std::array<Design, maps::look_names.size()> all{};
    const auto set = [&](maps::SurfaceLook look, std::span<const Piece> pieces, unsigned traits = 0) {
        all[std::to_underlying(look)] = {pieces, traits};
    };
    set(Sand, sand_pieces);
    set(Snow, sand_pieces);
    set(Soil, soil_pieces);
    set(Water, water_pieces);
    set(Ice, ice_pieces, takes_parts);
    set(Planks, planks_pieces, lengthwise);
    set(Paving, paving_pieces);
    set(Cobbles, cobbles_pieces);
    set(Beach, beach_pieces, lengthwise);
    set(Kerb, kerb_pieces, lengthwise);
    set(Bricks, bricks_pieces);
    set(Wall, wall_pieces, lengthwise);
    set(Stones, stones_pieces, lengthwise);
    set(Panels, panels_pieces, lengthwise);
    set(Hedge, hedge_pieces, lengthwise);
    set(Fence, fence_pieces, lengthwise);
    set(Crops, crops_pieces, lengthwise);
    set(Flowers, flowers_pieces, lengthwise);
    set(Window, window_pieces, lengthwise);
    set(Glass, glass_pieces, lengthwise);
    set(Shutter, shutter_pieces, lengthwise);
    set(Awning, awning_pieces, lengthwise);
    set(Roof, roof_pieces, lengthwise);
    set(Truss, truss_pieces, lengthwise | may_stand);
    set(Pipe, pipe_pieces, lengthwise);
    set(Logs, logs_pieces, lengthwise);
    set(Stripes, stripes_pieces, lengthwise);
    set(Bale, bale_pieces, lengthwise | takes_parts);
    set(Barn, barn_pieces, takes_parts);
    set(Bench, bench_pieces, lengthwise | takes_parts);
    set(Boat, boat_pieces, takes_parts | floats);
    set(Buoy, buoy_pieces, floats);
    set(Cabin, cabin_pieces, lengthwise | takes_parts);
    set(Carriage, carriage_pieces, lengthwise | takes_parts);
    set(Clock, clock_pieces, takes_parts);
    set(Container, container_pieces, lengthwise | takes_parts);
    set(Duck, duck_pieces, takes_parts | floats);
    set(Fountain, fountain_pieces, takes_parts);
    set(Gatepost, gatepost_pieces);
    set(Heap, heap_pieces, takes_parts);
    set(Hut, hut_pieces, takes_parts);
    set(Lighthouse, lighthouse_pieces, takes_parts);
    set(Lily, lily_pieces);
    set(Parasol, parasol_pieces, takes_parts);
    set(Person, person_pieces, lengthwise | takes_parts);
    set(Pile, pile_pieces);
    set(Pond, pond_pieces, takes_parts);
    set(Pool, pool_pieces, takes_parts);
    set(Rock, rock_pieces, takes_parts);
    set(Round, round_pieces, takes_parts);
    set(Sandcastle, sandcastle_pieces, takes_parts);
    set(Sheep, sheep_pieces, takes_parts);
    set(Silo, silo_pieces, takes_parts);
    set(Snowman, snowman_pieces, takes_parts);
    set(Stall, stall_pieces, takes_parts);
    set(Table, table_pieces);
    set(Telescope, telescope_pieces, takes_parts);
    set(Tent, tent_pieces, takes_parts);
    set(Topiary, topiary_pieces, takes_parts);
    set(Washing, washing_pieces, lengthwise | takes_parts);
    return all;
}();

}  // namespace

Design design_of(maps::SurfaceLook look) { return designs[std::to_underlying(look)]; }

}  // namespace yard::models::looks
