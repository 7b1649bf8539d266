// Where the building, its furniture, the ramps and the course stand. Moving anything here changes every recorded run.
#include "games/rc/sim/shop/shop_builder.h"

namespace yard::rc {

using namespace toy_colour;
using enum Fixture::Kind;
using enum Toy::Kind;

void place_building(ShopBuilder& shop) {
    constexpr Vec2 corner = on_ground(Shop::size) / 2.0f;
    constexpr Bounds hatch = Shop::hatch;
    constexpr float thickness = 2;
    shop.level_m = -thickness;
    shop.fill(Floor, -corner, {hatch.min.x, corner.y}, thickness);
    shop.fill(Floor, {hatch.max.x, -corner.y}, corner, thickness);
    shop.fill(Floor, {hatch.min.x, -corner.y}, {hatch.max.x, hatch.min.z}, thickness);
    shop.fill(Floor, {hatch.min.x, hatch.max.z}, {hatch.max.x, corner.y}, thickness);
    shop.level_m = Shop::size.y;
    shop.fill(Ceiling, -corner, corner, thickness);

    shop.level_m = 0;
    // No wall runs through two rooms, so each can be decorated as one.
    shop.fill(Wall, {-52, 40}, {52, 42}, Shop::size.y);
    shop.fill(Wall, {-52, -40}, {-50, 40}, Shop::size.y);
    shop.fill(Wall, {-52, -42}, {20, -40}, Shop::size.y);
    shop.fill(Wall, {20, -42}, {52, -40}, Shop::size.y);
    shop.fill(Wall, {50, -40}, {52, 10}, Shop::size.y);
    shop.fill(Wall, {50, 10}, {52, 40}, Shop::size.y);
    // The stockroom's partitions, with a doorway in each.
    shop.fill(Wall, {19.5f, -40}, {20.5f, -18}, Shop::size.y);
    shop.fill(Wall, {19.5f, -10}, {20.5f, 9.5f}, Shop::size.y);
    shop.fill(Wall, {19.5f, 9.5f}, {39, 10.5f}, Shop::size.y);
    shop.fill(Wall, {47, 9.5f}, {50, 10.5f}, Shop::size.y);
    shop.put(Arch, {10.3f, 9.15f, 1.2f}, 20, -14, 90, yellow);
    shop.put(Arch, {10.3f, 9.15f, 1.2f}, 43, 10, 0, yellow);
    for (const Vec2 place : {Vec2(-25, 8.5f), Vec2(1, 8), Vec2(-6, -9.5f), Vec2(-1, -29.5f), Vec2(21.6f, 19.8f)}) {
        shop.put(Pillar, {1.4f, Shop::size.y, 1.4f}, place.x, place.y, 0, red);
    }
    shop.level_m = 8;
    shop.fill(Wall, {19.5f, -18}, {20.5f, -10}, 10);
    shop.fill(Wall, {39, 9.5f}, {47, 10.5f}, 10);
}

void place_aisles(ShopBuilder& shop) {
    constexpr float top = 6;
    shop.put(WallShelf, {57, 10, 2}, -21.5f, -39, 0, blue);
    shop.put(WallShelf, {30, 10, 2}, -49, -23, 90, purple);
    shop.put(Shelf, {32, top, 3}, -23, -31, 0, red);
    shop.put(Shelf, {30, top, 3}, -24, -21.5f, 0, teal);
    shop.put(Shelf, {15, top, 3}, -34.5f, -12, 0, yellow);
    shop.put(Shelf, {12, top, 3}, -15, -12, 0, pink);

    // Up from the play area, and from one row to the next.
    shop.track(-35, 13.05f, 180, 2.6f, orange).bend(16, 8).straight(19.52f).bend(-16, 8).straight(0.4f);
    for (const float x : {-36.2f, -33.8f}) shop.put(Brick, {0.4f, 5.6f, 0.4f}, x, -8.4f, 0, blue);
    shop.put(Brick, {2.8f, 1.25f, 0.5f}, -35, 7, 0, blue);
    shop.level_m = top;
    shop.track(-35, -13.4f, 180, 2.6f, orange).straight(6.7f);
    shop.track(-35, -22.9f, 180, 2.6f, orange).straight(6.7f);
    shop.track(-12, -22.9f, 180, 2.6f, blue).straight(6.7f);
    shop.track(-12, -13.4f, 180, 2.6f, blue).straight(6.7f);
    shop.pyramid(Cube, 3, -17, -21.5f, 90);
    shop.prizes(5, {-31, top, -31}, {-15, top, -31});
    shop.prizes(4, {-31, top, -21.5f}, {-20, top, -21.5f});
    shop.prizes(3, {-19.5f, top, -12}, {-14.5f, top, -12});
    shop.prizes(2, {-40.5f, top, -12}, {-29, top, -12});

    shop.level_m = 0;
    shop.wedge({2, 0.35f, 2.6f}, -14, -37, -90, wood);
    shop.wedge({2, 0.4f, 2.4f}, -33, -24, 90, green).surface = Surface::Rolling;
    shop.pyramid(Cup, 4, -30, -33.9f, 90);
    shop.dominoes(24, -31, -16.7f, 90, 0);
    shop.prizes(4, {-42, 0, -16.7f}, {-33, 0, -16.7f});
    shop.prizes(2, {-46.5f, 0, -13}, {-46.5f, 0, -10});
    shop.prize({-47, 0, -37});
}

void place_stockroom(ShopBuilder& shop) {
    constexpr float deck = 4;
    shop.put(Rack, {24, 11, 2.6f}, 35, -38.6f, 0, blue);
    shop.put(Rack, {18, 11, 2.6f}, 48.6f, -27.5f, -90, blue);
    shop.put(Rack, {18, 11, 2.6f}, 48.6f, -1, -90, blue);
    shop.put(Rack, {16, 11, 2.6f}, 21.9f, -0.85f, 90, blue);
    shop.fill(Mezzanine, {29.5f, -28}, {38.5f, -9}, deck, orange);
    shop.wedge({3.5f, deck, 14}, 34, 5, 180, blue).kind = Conveyor;
    shop.wedge({6, 0.5f, 3.4f}, 43, -9.4f, 180, yellow);

    shop.put(Carton, {3, 2.4f, 2.4f}, 27, 6.5f, 12, wood);
    shop.put(Carton, {2.4f, 2, 2.4f}, 28, -4, -20, wood);
    shop.put(Carton, {2.6f, 2.6f, 2.6f}, 34, -19, 30, wood);
    shop.put(Carton, {2, 1.8f, 3}, 21.5f, -24, 0, wood);
    shop.pyramid(Parcel, 4, 27.5f, 0.5f, 0);
    shop.pyramid(Parcel, 3, 40.4f, -27, 0);
    shop.prizes(4, {26, 0, -38.5f}, {44, 0, -38.5f});
    shop.prizes(3, {48.6f, 0, -7}, {48.6f, 0, 5});
    shop.prizes(2, {22, 0, -5.5f}, {22, 0, 4.5f});
    shop.prizes(2, {34, 0, -24}, {34, 0, -14});

    shop.level_m = deck;
    shop.pyramid(Parcel, 3, 34, -25, 0);
    shop.prizes(3, {31.5f, deck, -12}, {31.5f, deck, -24});
    shop.prizes(3, {36.5f, deck, -12}, {36.5f, deck, -24});
}

void place_play_area(ShopBuilder& shop) {
    constexpr float table = 2.4f;
    shop.put(WallShelf, {42, 10, 2}, -3, 39, 180, blue);
    shop.put(WallShelf, {24, 10, 2}, -49, 20, 90, green);
    shop.put(Gantry, {8.7f, 3.7f, 0.9f}, -20, 33, 90, red);
    shop.wedge({4, 0.6f, 4}, -4, 33, 90, blue);

    // The train table, which the course crosses.
    shop.fill(Table, {-22, 9}, {-6, 19}, table, green);
    shop.wedge({4.5f, table, 13}, 7, 14, -90, red);
    shop.prizes(3, {-19, 0, 12}, {-11, 0, 12});
    shop.prizes(2, {-19, table, 17.5f}, {-9, table, 17.5f});

    // A circuit of stunts: east over the flip, west over the roll, and back off the wall.
    ToyTrack& flip = shop.track(-27, 3, 90, 3.2f, red).bend(36, 7);
    flip.surface = Surface::Flipping;
    shop.put(Brick, {3.2f, 0.95f, 0.5f}, -23.15f, 3, 90, yellow);
    ToyTrack& roll = shop.track(0, -4.5f, -90, 3.2f, purple).bend(20, 8).straight(1.2f);
    roll.surface = Surface::Rolling;
    shop.put(Brick, {3.2f, 0.62f, 0.5f}, -3.55f, -4.5f, 90, yellow);
    ToyTrack& wall = shop.track(-45.4f, -1.5f, -90, 9, teal).bend(108, 4.2f);
    wall.surface = Surface::Flipping;
    shop.level_m = 0.012f;
    shop.track(-17, 26.6f, 90, 2.6f, orange).straight(7).loop(3.4f, 3.3f).straight(6);
    shop.level_m = 0;
    shop.prizes(2, {-15, 0, 26.6f}, {-12, 0, 26.6f});
    shop.prizes(2, {-6, 0, 23.8f}, {-2, 0, 23.8f});
    shop.prizes(3, {-39, 0, 3}, {-30, 0, 3});

    shop.put(Trampoline, {4, 0.03f, 4}, 8, 25, 0, blue);
    shop.put(Trampoline, {4, 0.03f, 4}, -27, -6.5f, 0, pink);
    shop.put(Teddy, Vec3(8), -33, 23.5f, 60, wood);
    shop.put(Duck, Vec3(3.6f), 13, 21.5f, -60, yellow);
    shop.put(Block, Vec3(2.4f), -46.5f, 36.5f, 20, red);
    shop.pyramid(Cube, 5, -9, 36.4f, 90);
    shop.pyramid(Cube, 4, 6, 3, 90);
    shop.dominoes(30, -14, 30.2f, 90, 0);
    for (const Vec2 place : {Vec2(-12, 4), Vec2(-8, -1), Vec2(-17, -1), Vec2(2, 21)}) shop.toy(Ball, place.x, place.y);
    shop.prize({-36.5f, 0, 21});
    shop.prize({-48.7f, 0, 38.8f});
}

void place_checkout(ShopBuilder& shop) {
    constexpr float top = 3;
    shop.fill(Counter, {29, 13}, {37, 26}, top, purple);
    shop.wedge({3.5f, top, 12}, 17, 24, 90, pink);
    shop.rack_up(Skittle, 4, 43, 37.3f, 90);
    shop.rack_up(Marble, 3, 24, 16, 90);
    shop.toy(Ball, 36, 37.3f);
    shop.put(Stacker, Vec3(6), 47, 31, 0, red);
    shop.put(WallShelf, {17, 10, 2}, 49, 19.1f, -90, red);
    shop.prizes(3, {28, 0, 37.3f}, {34, 0, 37.3f});
    shop.prize({48.5f, 0, 37.3f});
    shop.prizes(2, {26, 0, 11.7f}, {33, 0, 11.7f});

    shop.level_m = top;
    shop.put(Till, {3, 2.6f, 2.6f}, 35.2f, 15, -90, red);
    shop.pyramid(Cup, 4, 33, 17.5f, 0);
    shop.prizes(4, {31, top, 21.5f}, {31, top, 14.5f});
}

void place_showpieces(ShopBuilder& shop) {
    shop.put(Robot, Vec3(12), 12, -1, -140, blue);
    shop.put(Rocket, Vec3(13), 4, -20, 45, red);
    shop.put(Tower, Vec3(9), 17, -37.4f, 0, pink);
    shop.put(Tower, Vec3(7), 17.3f, -27, 0, purple);
    shop.put(Locomotive, Vec3(3.2f), 17.5f, -5.5f, 0, green);
    shop.pyramid(Cube, 4, 14.5f, -32, 90);
    shop.prizes(2, {17.5f, 0, -33.5f}, {17.5f, 0, -30.5f});
    shop.prize({4, 0, -20});
}

void lay_course(ShopBuilder& shop) {
    shop.starts(-25, 33, 90);
    shop.course({{-20, 0, 33},     {-4, 0, 33},      {26, 0, 33},      {37, 0, 31},     {42, 0, 25},      {43, 0, 16},
                 {43, 0, 2},       {43, 0, -9},      {43, 0, -28},     {41, 0, -32.5f}, {35, 0, -34},     {28, 0, -32},
                 {25.5f, 0, -26},  {25, 0, -18},     {20, 0, -14},     {14, 0, -16},    {10.5f, 0, -23},  {8, 0, -31},
                 {1, 0, -35},      {-12, 0, -34.8f}, {-38, 0, -35.4f}, {-43, 0, -34},   {-45, 0, -30.5f}, {-43, 0, -27},
                 {-38, 0, -26.4f}, {-10, 0, -26.2f}, {-4, 0, -24},     {-2, 0, -17},    {3, 0, -10},      {12, 0, -1},
                 {16, 0, 6},       {14.5f, 0, 12},   {9, 0, 14},       {-6, 2.4f, 14},  {-12, 2.4f, 14},  {-36, 0, 15},
                 {-42, 0, 20},     {-42, 0, 28},     {-36, 0, 32.5f}},
                std::array<std::size_t, 8>{2, 6, 13, 19, 22, 28, 34, 0});
    shop.jump(Shop::hatch);

    // Beside the line, so that a prize costs a little of a quick lap.
    constexpr float left = 1.6f;
    shop.trail({-17, 0, 33}, {-7, 0, 33}, -left);
    shop.trail({19, 0, 33}, {31, 0, 32.5f}, left);
    shop.trail({42.3f, 0, 24}, {43, 0, 12}, -left);
    shop.trail({43, 0, 5}, {43, 0, -7}, left);
    shop.trail({38, 0, -33.7f}, {30, 0, -32.9f}, left);
    shop.trail({25.7f, 0, -27}, {25, 0, -19}, -left);
    shop.trail({12.5f, 0, -19}, {8.6f, 0, -29}, left);
    shop.trail({-1, 0, -35}, {-11, 0, -34.8f}, -left);
    shop.trail({-25, 0, -35.2f}, {-37, 0, -35.4f}, -left);
    shop.trail({-27, 0, -26.3f}, {-13, 0, -26.2f}, left);
    shop.trail({-0.5f, 0, -14.6f}, {9, 0, -4}, -left);
    shop.trail({6, 0.2f, 14}, {-4, 2.05f, 14}, left);
    shop.trail({-41.8f, 0, 20.5f}, {-41.8f, 0, 27.5f}, -left);
}

}  // namespace yard::rc
