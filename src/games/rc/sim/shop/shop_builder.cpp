#include "games/rc/sim/shop/shop_builder.h"

#include "engine/core/angles.h"

namespace yard::rc {
namespace {

constexpr float prize_height_m = 0.3f;
constexpr int prizes_in_trail = 5;
constexpr float star_height_m = 1;
constexpr float starts_apart_m = 1;
constexpr float domino_gap_m = 0.5f;
constexpr std::array pile_twists{0.0f, 9.0f, -6.0f, 14.0f, 3.0f};
constexpr Vec3 tunnel_arch{3.2f, 2, 0.5f};
constexpr Vec3 island{5, 1.9f, 3};

}  // namespace

Pose ShopBuilder::spot(float x, float z, float heading) const { return {{x, level_m, z}, facing(radians(heading))}; }

Colour ShopBuilder::next_colour() {
    // Every third, so that neighbours contrast.
    return toy_colour::rainbow[colours_used_++ * 3 % toy_colour::rainbow.size()];
}

Fixture& ShopBuilder::put(Fixture::Kind kind, Vec3 size, float x, float z, float heading, Colour colour) {
    return shop_.fixtures.emplace_back(kind, size, spot(x, z, heading), colour);
}

Fixture& ShopBuilder::fill(Fixture::Kind kind, Vec2 from, Vec2 to, float height_m, Colour colour) {
    const Vec2 middle = (from + to) / 2.0f;
    return put(kind, at_height(glm::abs(to - from), height_m), middle.x, middle.y, 0, colour);
}

Fixture& ShopBuilder::wedge(Vec3 size, float x, float z, float heading, Colour colour) {
    const Vec3 middle = spot(x, z, heading).to_world(z_axis * (size.z / 2));
    return put(Fixture::Kind::Wedge, size, middle.x, middle.z, heading, colour);
}

ToyTrack& ShopBuilder::track(float x, float z, float heading, float width_m, Colour colour) {
    return shop_.tracks.emplace_back(std::vector{spot(x, z, heading)}, width_m, colour);
}

void ShopBuilder::pile(Fixture::Kind kind, Vec3 size, int count, float x, float z, float heading) {
    for (int piece = 0; piece < count; ++piece) {
        const float askew = pile_twists[piece % pile_twists.size()];
        put(kind, size, x, z, heading + askew, next_colour()).pose.position.y += piece * size.y;
    }
}

void ShopBuilder::steps(float block_m, int rows, float x, float z, float heading) {
    for (int row = 0; row < rows; ++row) {
        for (int place = 0; place < rows - row; ++place) {
            Pose& pose = put(Fixture::Kind::Block, Vec3(block_m), x, z, heading, next_colour()).pose;
            pose = pose * Pose{Vec3(place - (rows - row - 1) / 2.0f, row, 0) * block_m};
        }
    }
}

void ShopBuilder::tunnel(int arches, float x, float z, float heading) {
    for (int arch = 0; arch < arches; ++arch) {
        const Colour colour = toy_colour::rainbow[arch % toy_colour::rainbow.size()];
        Pose& pose = put(Fixture::Kind::Arch, tunnel_arch, x, z, heading, colour).pose;
        pose = pose * Pose{z_axis * (arch * tunnel_arch.z)};
    }
}

void ShopBuilder::display(Fixture::Kind giant, float height_m, float x, float z, float heading, Colour colour) {
    put(Fixture::Kind::Shelf, island, x, z, 0, next_colour());
    put(giant, Vec3(height_m), x, z, heading, colour).pose.position.y += island.y;
}

void ShopBuilder::toy(Toy::Kind kind, float x, float z, float heading) {
    shop_.toys.push_back({kind, spot(x, z, heading)});
}

void ShopBuilder::pyramid(Toy::Kind kind, int rows, float x, float z, float heading) {
    const Vec3 size = Toy::size_of(kind);
    for (int row = 0; row < rows; ++row) {
        for (int place = 0; place < rows - row; ++place) {
            const Vec3 offset((place - (rows - row - 1) / 2.0f) * size.x * 1.15f, row * size.y, 0);
            shop_.toys.push_back({kind, spot(x, z, heading) * Pose{offset}});
        }
    }
}

void ShopBuilder::wall(Toy::Kind kind, int columns, int rows, float x, float z, float heading) {
    const Vec3 size = Toy::size_of(kind);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec3 offset((column - (columns - 1) / 2.0f) * size.x * 1.15f, row * size.y, 0);
            shop_.toys.push_back({kind, spot(x, z, heading) * Pose{offset}});
        }
    }
}

void ShopBuilder::rack_up(Toy::Kind kind, int rows, float x, float z, float heading) {
    const float gap_m = Toy::size_of(kind).x + 0.3f;
    for (int row = 0; row < rows; ++row) {
        for (int place = 0; place <= row; ++place) {
            shop_.toys.push_back({kind, spot(x, z, heading) * Pose{Vec3(place - row / 2.0f, 0, row * 0.87f) * gap_m}});
        }
    }
}

void ShopBuilder::dominoes(int count, float x, float z, float heading, float turn) {
    Pose next = spot(x, z, heading);
    for (int placed = 0; placed < count; ++placed) {
        shop_.toys.push_back({Toy::Kind::Domino, next});
        next = next * Pose{z_axis * domino_gap_m, facing(radians(turn))};
    }
}

void ShopBuilder::prizes(int count, Vec3 from, Vec3 to) {
    for (int placed = 0; placed < count; ++placed) {
        shop_.venue.prizes.push_back(glm::mix(from, to, placed / std::max(count - 1.0f, 1.0f)) +
                                     y_axis * prize_height_m);
    }
}

void ShopBuilder::trail(Vec3 from, Vec3 to, float aside_m) {
    const Vec3 aside = glm::normalize(glm::cross(y_axis, to - from)) * aside_m;
    prizes(prizes_in_trail, from + aside, to + aside);
}

void ShopBuilder::course(std::vector<Vec3> racing_line, std::span<const std::size_t> checkpoints) {
    for (const std::size_t point : checkpoints)
        shop_.venue.checkpoints.push_back(racing_line[point] + y_axis * star_height_m);
    shop_.venue.racing_line = std::move(racing_line);
}

void ShopBuilder::jump(const Bounds& hole) {
    shop_.venue.jumps.push_back({at_height(on_ground(hole.size()), 1), {hole.centre() - y_axis / 2.0f}});
}

void ShopBuilder::starts(float x, float z, float heading) {
    constexpr int abreast = 4;
    constexpr float rows_apart_m = 1.5f;
    for (int racer = 0; Pose & start : shop_.venue.starts) {
        const float aside = (abreast - 1) / 2.0f - racer % abreast;
        start = spot(x, z, heading) * Pose{x_axis * (aside * starts_apart_m)};
        if (racer++ >= abreast) start.position -= start.rotation * z_axis * rows_apart_m;
    }
}

Shop ShopBuilder::finish() && {
    Venue& venue = shop_.venue;
    for (const Fixture& fixture : shop_.fixtures) std::ranges::copy(fixture.solids(), std::back_inserter(venue.solids));
    for (const ToyTrack& track : shop_.tracks) std::ranges::copy(track.solids(), std::back_inserter(venue.solids));
    for (const Toy& toy : shop_.toys) venue.loose.push_back(toy.body());
    return std::move(shop_);
}

const Shop& shop() {
    static const Shop fitted = [] {
        ShopBuilder builder;
        for (const auto place_section :
             {place_building, place_aisles, place_stockroom, place_play_area, place_checkout, place_showpieces,
              scatter_start, scatter_play_area, scatter_aisles, scatter_stockroom, scatter_checkout, lay_course}) {
            builder.level_m = 0;
            place_section(builder);
        }
        return std::move(builder).finish();
    }();
    return fitted;
}

}  // namespace yard::rc
