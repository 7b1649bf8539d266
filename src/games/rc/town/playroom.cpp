#include "games/rc/town/playroom.h"

#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "games/rc/sim/shop/toy_colour.h"

namespace yard::rc {
namespace {

constexpr float margin_m = 20;  ///< Room for a run-up on every side.
constexpr float wall_height_m = 16;
constexpr float thickness_m = 2;
constexpr std::array<Colour, 4> wall_colours{0xb4c8ff, 0xffc8b8, 0xd4bcff, 0xffcfdf};

}  // namespace

Playroom playroom_round(const Bounds& town, const Bounds& built_area, float floor_m) {
    using enum Fixture::Kind;
    constexpr std::array giants{Teddy, Robot, Duck, Stacker};
    constexpr std::array giant_colours{toy_colour::wood, toy_colour::blue, toy_colour::yellow, toy_colour::red};

    Bounds room{built_area.min - margin_m, built_area.max + margin_m};
    room.include(town.min - 3.0f);
    room.include(town.max + 3.0f);
    room.min.y = room.max.y = floor_m;

    std::vector<Fixture> fixtures;
    fixtures.push_back({Floor,
                        at_height(on_ground(room.size()) + 2 * thickness_m, thickness_m),
                        {room.centre() - y_axis * thickness_m}});
    Random random(2);
    for (std::size_t side = 0; side < 4; ++side) {
        const Quat inward = facing(side * pi / 2);
        const Vec3 half = glm::abs(inward * room.size()) / 2.0f;
        const Pose wall = Pose{room.centre(), inward} * Pose{z_axis * -half.z};
        const Colour colour = toy_colour::rainbow[2 * side];

        fixtures.push_back({Wall,
                            {2 * (half.x + thickness_m), 3 * wall_height_m, thickness_m},
                            wall * Pose{z_axis * (thickness_m / -2)},
                            wall_colours[side]});
        fixtures.push_back({giants[side], Vec3(side < 2 ? 9 : 6), wall * Pose{{6 - half.x, 0, 6}, facing(pi / 4)},
                            giant_colours[side]});
        fixtures.push_back({WallShelf, {22, 10, 2}, wall * Pose{z_axis}, colour});
        for (const float aside_m : {-14.0f, 13.5f, 17.0f}) {
            const Pose place{{aside_m, 0, random.between(2, 5)}, facing(random.between(0, pi))};
            fixtures.push_back(
                {Block, Vec3(2), wall * place, toy_colour::rainbow[random.below(toy_colour::rainbow.size())]});
        }

        // It aims across the middle of the town.
        const Pose edge = Pose{at_height(on_ground(built_area.centre()), floor_m), inward} *
                          Pose{z_axis * (glm::abs(inward * built_area.size()).z / -2 - 3)};
        fixtures.push_back(
            {Wedge, {2, 0.45f + 0.15f * side, 2.6f}, edge, colour, side == 3 ? Surface::Flipping : Surface::Plain});
    }
    room.max.y += wall_height_m;
    return {room, std::move(fixtures)};
}

}  // namespace yard::rc
