#include "games/rod/view/scenery/festoon.h"

#include "games/rod/view/scenery/junk.h"

namespace yard::rod {
namespace {

/// The tops of the poles. Each rises out of a fixture, so the rod can never reach one.
constexpr auto left_poles =
    std::to_array<Vec3>({{-2.2f, 3, 12.7f}, {1.6f, 4.7f, 9.6f}, {5.2f, 4.1f, 9.2f}, {11.2f, 4.2f, 5.4f}});
constexpr auto right_poles = std::to_array<Vec3>(
    {{-7.5f, 3, 10.75f}, {-10.2f, 4.7f, 6.7f}, {-13.5f, 4.3f, 5.4f}, {-12.9f, 4.6f, -6.4f}, {-8.6f, 4.6f, -7.6f}});

MeshHandle bulb_string(Vec3 from, Vec3 to) {
    constexpr std::array<Colour, 4> colours{0xffc070, 0xff7858, 0xffd890, 0x70e0d0};
    constexpr float spacing_m = 0.7f;
    const int gaps = static_cast<int>(glm::distance(from, to) / spacing_m);
    Modeller model;
    std::vector<Vec3> wire;
    for (int bulb = 0; bulb <= gaps; ++bulb) {
        const float share = static_cast<float>(bulb) / gaps;
        const Vec3 place = wire.emplace_back(glm::mix(from, to, share) - y_axis * (0.24f * gaps * share * (1 - share)));
        model.ball(palette::lit(colours[bulb % colours.size()], 0.75f, Lamp::Night), 0.065f, 5)
            .at(place.x, place.y - 0.08f, place.z);
    }
    model.tube(junk::soot, wire, 0.013f, 3);
    model.cylinder(junk::timber, 0.055f, to.y + 0.1f, 5).at(to.x, 0, to.z);
    // Out from the junk, so that it lights the side that faces the rod.
    const Vec3 middle = wire[gaps / 2] * Vec3(0.86f, 0.9f, 0.86f);
    model.light(junk::lamplight(middle, 1.3f, 6));
    return model.finish();
}

}  // namespace

void add_festoons(Nodes& nodes) {
    for (const std::span<const Vec3> poles : {std::span<const Vec3>(left_poles), std::span<const Vec3>(right_poles)}) {
        for (std::size_t at = 1; at < poles.size(); ++at)
            nodes.push_back({.mesh = bulb_string(poles[at - 1], poles[at]), .casts_shadow = false});
    }
}

}  // namespace yard::rod
