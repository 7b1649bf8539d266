// Moving anything here changes every record on the shop's tracks.
#include "games/rc/venues/shop/cleared_shop.h"

#include <utility>

#include "games/rc/sim/shop/shop_builder.h"

namespace yard::rc {
namespace {

using namespace toy_colour;
using enum Fixture::Kind;

/// Each is the least x and z, and then the greatest.
constexpr auto clearings = std::to_array<Vec4>({
    {-46.4f, -20.5f, 17, 35.5f},  // The play area, as far as the second row of shelves.
    {-46, -30, -40, -20},         // The ends of the aisles.
    {-8, -36, 16, -20},
    {17, 17, 28, 35},  // The way to the checkout.
    {28, 27, 45, 35},
    {23, -31, 47, 8},  // The stockroom.
});

bool is_cleared(const Fixture& fixture) {
    constexpr std::array always_kept{Floor, Ceiling, Wall, Arch, Mezzanine};
    const bool is_tunnel = fixture.kind == Arch && fixture.size.y < 3;
    if (is_tunnel || (fixture.kind >= Gantry && fixture.kind <= Trampoline)) return true;
    if (std::ranges::contains(always_kept, fixture.kind)) return false;
    const Vec2 place = on_ground(fixture.pose.position);
    return std::ranges::any_of(
        clearings, [&](Vec4 area) { return place == glm::clamp(place, Vec2(area.x, area.y), Vec2(area.z, area.w)); });
}

std::vector<ShopProp> build_shop_props() {
    std::vector<ShopProp> props;
    ShopBuilder builder;
    const auto finish = [&](std::string_view id, std::string_view name) {
        props.push_back({id, name, std::exchange(builder, {}).finish().fixtures});
    };
    const auto single = [&](std::string_view id, std::string_view name, Fixture::Kind kind, Vec3 size, Colour colour) {
        builder.put(kind, size, 0, 0, 0, colour);
        finish(id, name);
    };
    single("block", "Letter block", Block, Vec3(1.4f), blue);
    builder.steps(1.4f, 3, 0, 0, 0);
    finish("blocks", "Pyramid of blocks");
    builder.pile(Book, {2.2f, 0.45f, 3}, 4, 0, 0, 0);
    finish("books", "Pile of books");
    single("carton", "Carton", Carton, {2.2f, 1.7f, 2}, wood);
    single("wedge", "Wedge", Wedge, {3, 0.5f, 3.4f}, green);
    single("trampoline", "Trampoline", Trampoline, {4, 0.03f, 4}, pink);
    builder.put(Table, {12, 2.4f, 6.9f}, 0, 0, 0, green).surface = Surface::Wood;
    finish("table", "Train table");
    for (int arch = 0; arch < 6; ++arch)
        builder.put(Arch, {8, 3.6f, 0.7f}, 0, static_cast<float>(arch) - 2.5f, 0, rainbow[arch]);
    finish("arches", "Rainbow arches");
    single("robot", "Giant robot", Robot, Vec3(15), blue);
    single("rocket", "Giant rocket", Rocket, Vec3(13), red);
    single("teddy", "Giant teddy", Teddy, Vec3(8), wood);
    single("duck", "Giant duck", Duck, Vec3(4.5f), yellow);
    single("stacker", "Stacking rings", Stacker, Vec3(6), green);
    single("train", "Locomotive", Locomotive, Vec3(3.2f), red);
    single("tower", "Castle tower", Tower, Vec3(9), teal);
    return props;
}

}  // namespace

std::vector<Fixture> cleared_shop_fixtures() {
    std::vector<Fixture> fixtures = shop().fixtures;
    std::erase_if(fixtures, is_cleared);
    return fixtures;
}

std::span<const ShopProp> shop_props() {
    static const std::vector<ShopProp> props = build_shop_props();
    return props;
}

}  // namespace yard::rc
