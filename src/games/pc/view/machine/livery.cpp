#include "games/pc/view/machine/livery.h"

namespace yard::pc::machine {
namespace {

using enum Trim;

constexpr Colour black = plastic.colour;
constexpr Colour slate = gunmetal.colour;
constexpr Colour silver = aluminium.colour;
constexpr Colour white = pale_plastic.colour;
constexpr Colour orange = anodised.colour;
constexpr Colour green = green_laminate.colour;
constexpr Colour navy = 0x1c3568;
constexpr Colour sky = 0x3fa9f5;
constexpr Colour lime = 0x8fd13f;
constexpr Colour red = 0xe23b3b;
constexpr Colour lilac = 0xb58cff;
constexpr Colour brass = 0xe0b458;
constexpr Colour cream = 0xe2d2b4;
constexpr Colour cocoa = 0x6e4634;

// In the catalogue's order. Lettering is dark, so whatever carries it stays pale.

/// Shell, tray, badge.
constexpr auto case_liveries = std::to_array<Livery>({
    {{steel.colour, pale_steel.colour, orange}},
    {{white, silver, sky}},
    {{0x3f7466, silver, brass}},
});
/// Laminate, heatsinks, accent, tracks. A bare one has no heatsinks on its regulators, and a fancy one a lit cover.
constexpr auto board_liveries = std::to_array<Livery>({
    {{laminate.colour, slate, orange, trace.colour}, Fancy},
    {{0x1e1f24, silver, sky, slate}, Plain},
    {{green, silver, lime, 0x4fb57c}, Bare},
    {{0xc4c9d2, white, lilac, slate}, Fancy},
});
/// Substrate, lid, band.
constexpr auto cpu_liveries = std::to_array<Livery>({
    {{green, silver, orange}},
    {{navy, white, lilac}},
    {{black, brass, red}},
    {{green, silver, sky}},
    {{cocoa, silver, lime}},
    {{navy, white, sky}},
});
/// Frame, fins, accent, blades. Fancy ones are lit.
constexpr auto cooler_liveries = std::to_array<Livery>({
    {{black, silver, sky, sky}},
    {{black, silver, orange, white}, Fancy},
    {{black, slate, red, white}, Fancy},
    {{white, silver, sky, white}, Fancy},
    {{black, copper.colour, red, red}},
    {{cream, white, brass, cocoa}},
});
/// Laminate, cover, accent, plate. A bare one has no cover, a fancy one a light, and an extreme one a comb.
constexpr auto ram_liveries = std::to_array<Livery>({
    {{black, white, sky, white}, Fancy},
    {{green, slate, orange, silver}, Fancy},
    {{black, black, red, brass}, Extreme},
    {{green, red, black, silver}, Plain},
    {{green, slate, lime, silver}, Bare},
    {{navy, slate, sky, silver}, Bare},
});
/// Face, shroud, accent, blades. A bare one has no backplate, and a fancy one a light.
constexpr auto card_liveries = std::to_array<Livery>({
    {{black, navy, sky, sky}, Plain},
    {{white, white, lilac, white}, Fancy},
    {{black, slate, orange, card_blades.colour}, Fancy},
    {{black, black, brass, brass}, Fancy},
    {{red, black, red, black}, Bare},
    {{cream, cocoa, cream, cocoa}, Plain},
});
/// Shell, side plates, accent. A bare one has a sticker for a plate.
constexpr auto supply_liveries = std::to_array<Livery>({
    {{navy, silver, sky}},
    {{supply_shell.colour, silver, orange}},
    {{0x15171c, brass, red}},
    {{white, silver, lilac}},
    {{pale_steel.colour, silver, lime}, Bare},
    {{slate, silver, sky}, Bare},
});
/// Laminate, heatsink, accent. A plain one has a label, a fancy one a heatsink, and an extreme one a heat pipe too.
constexpr auto nvme_liveries = std::to_array<Livery>({
    {{navy, slate, sky}, Plain},
    {{green, slate, orange}, Fancy},
    {{black, black, red}, Extreme},
    {{green, slate, lime}, Bare},
    {{black, slate, brass}, Plain},
});
/// Shell, accent.
constexpr auto drive_liveries = std::to_array<Livery>({
    {{slate, orange}},
    {{navy, sky}},
    {{white, lime}},
    {{black, brass}},
});
/// Frame, blades, corners, rings.
constexpr auto fan_liveries = std::to_array<Livery>({
    {{black, slate, slate, black}},
    {{black, white, orange, slate}},
    {{white, sky, navy, silver}},
    {{cream, cocoa, cocoa, cream}},
});

constexpr std::array<std::span<const Livery>, all_kinds.size()> liveries{
    case_liveries, board_liveries,  cpu_liveries,  cooler_liveries, ram_liveries,
    card_liveries, supply_liveries, nvme_liveries, drive_liveries,  fan_liveries};

}  // namespace

const Livery& livery_of(const Picks& picks, Kind kind) {
    // A part that is appended to the catalogue borrows a livery until it has its own.
    const std::span<const Livery> of_kind = liveries[std::to_underlying(kind)];
    return of_kind[picks[kind] % of_kind.size()];
}

void repaint(Pieces& pieces, const Picks& picks, Kind kind) {
    const Livery& from = livery_of({}, kind);
    const Livery& to = livery_of(picks, kind);
    if (&from == &to) return;
    for (Model::Piece& piece : pieces) {
        auto mesh = std::make_shared<Mesh>(*piece.mesh);
        for (Vertex& vertex : mesh->vertices) {
            auto& [r, g, b, rust] = vertex.colour;
            const std::size_t index =
                std::ranges::find(from.colours, Colour(r << 16U | g << 8U | b)) - from.colours.begin();
            if (index == from.colours.size()) continue;
            r = to.colours[index] >> 16U;
            g = to.colours[index] >> 8U;
            b = to.colours[index];
        }
        piece.mesh = std::move(mesh);
    }
}

}  // namespace yard::pc::machine
