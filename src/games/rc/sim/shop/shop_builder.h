// shop_builder.h: helpers that place fixtures, toys and prizes. Headings are in degrees: 0 faces south, 90 east.
#pragma once

#include "games/rc/sim/shop/shop.h"
#include "games/rc/sim/shop/toy_colour.h"

namespace yard::rc {

class ShopBuilder {
public:
    /// What is added next stands at this height.
    float level_m = 0;

    Fixture& put(Fixture::Kind kind, Vec3 size, float x, float z, float heading = 0, Colour colour = toy_colour::white);
    /// Fills a rectangle of the plan, from the level up.
    Fixture& fill(Fixture::Kind kind, Vec2 from, Vec2 to, float height_m, Colour colour = toy_colour::white);
    /// Its foot is at (x, z), and it rises along the heading.
    Fixture& wedge(Vec3 size, float x, float z, float heading, Colour colour);
    ToyTrack& track(float x, float z, float heading, float width_m, Colour colour);

    // Heaps of fixtures. Each piece takes the next colour of the rainbow.
    /// One on another, each a little askew.
    void pile(Fixture::Kind kind, Vec3 size, int count, float x, float z, float heading);
    /// Alphabet blocks in rows that shorten by one, across the heading.
    void steps(float block_m, int rows, float x, float z, float heading);
    /// Arches that touch, from (x, z) along the heading.
    void tunnel(int arches, float x, float z, float heading);
    /// A giant toy on a low island of shelves.
    void display(Fixture::Kind giant, float height_m, float x, float z, float heading, Colour colour);

    void toy(Toy::Kind kind, float x, float z, float heading = 0);
    /// Rows that shorten by one, across the heading.
    void pyramid(Toy::Kind kind, int rows, float x, float z, float heading);
    /// Columns of one height, across the heading.
    void wall(Toy::Kind kind, int columns, int rows, float x, float z, float heading);
    /// A triangle on the ground, with its point at (x, z) and the rest along the heading.
    void rack_up(Toy::Kind kind, int rows, float x, float z, float heading);
    /// A winding line, which turns by this many degrees at each.
    void dominoes(int count, float x, float z, float heading, float turn);

    /// Evenly spread from one point of the ground to another.
    void prizes(int count, Vec3 from, Vec3 to);
    void prize(Vec3 ground) { prizes(1, ground, ground); }
    /// A row of prizes this far to the left of a stretch of the course.
    void trail(Vec3 from, Vec3 to, float aside_m);
    void course(std::vector<Vec3> racing_line, std::span<const std::size_t> checkpoints);
    /// The course leaps over this hole.
    void jump(const Bounds& hole);
    void starts(float x, float z, float heading);

    [[nodiscard]] Shop finish() &&;

private:
    [[nodiscard]] Pose spot(float x, float z, float heading) const;
    [[nodiscard]] Colour next_colour();

    Shop shop_;
    std::size_t colours_used_ = 0;
};

// The layout, a part of the shop at a time.
void place_building(ShopBuilder& shop);
void place_aisles(ShopBuilder& shop);
void place_stockroom(ShopBuilder& shop);
void place_play_area(ShopBuilder& shop);
void place_checkout(ShopBuilder& shop);
void place_showpieces(ShopBuilder& shop);
void scatter_start(ShopBuilder& shop);
void scatter_play_area(ShopBuilder& shop);
void scatter_aisles(ShopBuilder& shop);
void scatter_stockroom(ShopBuilder& shop);
void scatter_checkout(ShopBuilder& shop);
void lay_course(ShopBuilder& shop);

}  // namespace yard::rc
