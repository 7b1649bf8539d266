// Ramps to jump off and toys to knock over. Moving anything here changes every recorded run.
#include "games/rc/sim/shop/shop_builder.h"

namespace yard::rc {

using namespace toy_colour;
using enum Fixture::Kind;
using enum Toy::Kind;

namespace {

constexpr Vec3 book{2.2f, 0.45f, 3};
constexpr Vec3 small_book{1.5f, 0.3f, 2};
constexpr Vec3 carton{2.2f, 1.7f, 2};

/// Its foot is at (x, z).
void book_ramp(ShopBuilder& shop, float height_m, float x, float z, float heading, Colour colour) {
    shop.wedge({2, height_m, 3}, x, z, heading, colour).kind = BookRamp;
}

}  // namespace

void scatter_start(ShopBuilder& shop) {
    // Along the shelves, on the right of the straight.
    shop.pile(Block, Vec3(1.2f), 2, -22.2f, 36.5f, 0);
    shop.put(Teddy, Vec3(2.8f), -16.5f, 37.15f, -98, pink);
    shop.pile(Book, small_book, 4, -12.6f, 37.25f, 90);
    shop.put(Robot, Vec3(3.6f), -6, 36.3f, -90, red);
    shop.steps(1.2f, 2, 1.6f, 36.8f, 90);
    book_ramp(shop, 0.55f, 6, 36.95f, 90, green);
    shop.wall(Cup, 4, 3, 14, 36.6f, 90);
    shop.put(Rocket, Vec3(6), 19.8f, 36.8f, 0, orange);

    // On its left.
    shop.pyramid(Cube, 3, -17.2f, 29.4f, 70);
    shop.pyramid(Cup, 3, 1.2f, 30, 90);
    shop.put(Duck, Vec3(2.2f), -4.5f, 27.9f, -50, yellow);
    shop.steps(1.4f, 2, 3.5f, 27.6f, 70);
    shop.tunnel(6, 9, 29.15f, 90);
    shop.rack_up(Skittle, 3, 14, 29.2f, 90);
    shop.steps(1.3f, 2, -23.5f, 22.8f, 20);
    shop.pile(Book, book, 3, -15.5f, 22, 80);

    // Behind the grid.
    shop.steps(2, 3, -29, 39, 0);
    shop.put(Locomotive, Vec3(3), -38.5f, 37.9f, 90, red);
    shop.pile(Book, small_book, 3, -28.5f, 29.4f, 90);
    shop.put(Stacker, Vec3(3.2f), -37.8f, 26.6f, 0, blue);
}

void scatter_play_area(ShopBuilder& shop) {
    shop.put(Tower, Vec3(7), -45, 9.5f, 90, teal);
    shop.pile(Block, Vec3(1.6f), 3, -40, 8.5f, 25);
    shop.pile(Book, small_book, 5, -47.25f, 16, 0);
    book_ramp(shop, 0.6f, -46, 21, 0, red);
    shop.pyramid(Cube, 3, -46, 28.5f, 0);
    shop.display(Duck, 3, -29.5f, 9, 30, yellow);
    shop.pile(Block, Vec3(1.2f), 2, -26.5f, 19, 35);

    // Round and on the train table.
    shop.tunnel(8, -19, 6.7f, 90);
    shop.rack_up(Marble, 3, -12.5f, 6.9f, 90);
    shop.pile(Book, book, 2, -5.5f, 6.8f, 90);
    shop.steps(1.5f, 3, 7, 9, 0);
    shop.put(Teddy, Vec3(4.5f), -2, 18.8f, -40, teal);
    book_ramp(shop, 0.7f, 10.5f, 18, -90, purple);
    shop.level_m = 2.4f;
    shop.put(Locomotive, Vec3(1.9f), -12, 10.3f, -90, blue);
    shop.steps(0.9f, 3, -19.5f, 10.2f, 0);
    shop.wall(Cup, 3, 2, -16, 15.4f, 90);

    // Beside the stunts.
    shop.level_m = 0;
    shop.pile(Book, book, 4, -43.6f, -8.2f, 0);
    shop.pile(Block, Vec3(1.4f), 3, -22.5f, -8.8f, 20);
    shop.steps(1.3f, 2, -14, -9.85f, 0);
    shop.wall(Cube, 5, 3, -19, -4.5f, 90);
}

void scatter_aisles(ShopBuilder& shop) {
    shop.pyramid(Cube, 3, -18.7f, -16.7f, 90);
    shop.pile(Block, Vec3(1.3f), 2, -25, -19.35f, 0);
    shop.pile(Book, small_book, 3, -39, -19.25f, 90);
    shop.put(Robot, Vec3(4), -45, -21.5f, 70, green);
    shop.tunnel(6, -14, -16.7f, 90);
    shop.toy(Ball, -8.5f, -16.7f);
    shop.toy(Ball, -24, -12);

    // The open floor round the rocket.
    shop.display(Teddy, 4, 2.5f, -26.3f, -60, orange);
    shop.steps(1.4f, 2, -6.3f, -31, 90);
    shop.pile(Block, Vec3(1.5f), 3, -6.5f, -20, 15);
    shop.display(Stacker, 4, 11.5f, -10.5f, 0, green);
    book_ramp(shop, 0.7f, 6, -15, 90, orange);
    shop.pile(Book, book, 5, 18.4f, -22, 0);
    shop.steps(1.6f, 3, 11, -39.2f, 0);
    shop.pile(Book, small_book, 2, -9.5f, -8.6f, 90);
    shop.rack_up(Skittle, 3, 3, -15.5f, 180);
    shop.dominoes(14, -3.6f, -13.6f, 45, -5);
}

void scatter_stockroom(ShopBuilder& shop) {
    shop.pile(Carton, carton, 3, 38.9f, 3.5f, 5);
    shop.pile(Carton, carton, 2, 38.7f, -4.5f, -12);
    shop.pile(Carton, carton, 3, 21.6f, -29.5f, 0);
    shop.pile(Carton, carton, 2, 21.6f, -34.2f, 0);
    shop.pile(Carton, carton, 2, 31.15f, 1.5f, 0);
    shop.pile(Carton, {1.4f, 1.1f, 1.3f}, 2, 46.6f, 3.5f, 0);
    shop.pile(Carton, {1.4f, 1.1f, 1.3f}, 3, 46.6f, -23, 0);
    shop.pile(Carton, {1.4f, 1.1f, 1.3f}, 2, 34, -29.9f, 10);
    shop.pile(Carton, carton, 2, 31.9f, -12.9f, 0);
    shop.put(Robot, Vec3(5.5f), 48.2f, -14.5f, -90, orange);
    shop.wedge({2.2f, 0.6f, 3}, 25, -8, 0, orange);
    shop.wall(Parcel, 2, 3, 24.6f, 2.5f, 0);
    shop.dominoes(20, 27.7f, -9.5f, 180, 0);
    shop.pyramid(Cup, 3, 27.7f, -19.5f, 0);
    shop.toy(Ball, 39.5f, -0.5f);
}

void scatter_checkout(ShopBuilder& shop) {
    shop.display(Rocket, 6, 25.7f, 19.6f, 0, purple);
    shop.put(Teddy, Vec3(7), 22.5f, 14.2f, -70, wood);
    shop.steps(1.4f, 2, 23.5f, 28.3f, 75);
    shop.pile(Book, book, 3, 32.5f, 27.1f, 90);
    shop.pile(Block, Vec3(1.3f), 3, 38.6f, 15, 0);
    shop.put(Duck, Vec3(2.4f), 42, 33, -100, yellow);
    shop.pyramid(Cube, 3, 46.4f, 17, 0);
    book_ramp(shop, 0.5f, 46.95f, 24, 180, blue);
    shop.pyramid(Cup, 3, 39, 20.5f, 0);
}

}  // namespace yard::rc
