// What is printed on the motherboard. Seen from the glass side, +Z is to the right.
#include "engine/core/random.h"
#include "games/pc/view/machine/artwork.h"
#include "games/pc/view/machine/builders.h"

namespace yard::pc::machine {
namespace {

constexpr Colour track_colour = 0x2a7085;
constexpr Colour silkscreen = 0xdfe8ea;

/// Bundles of tracks that run straight, step aside at 45 degrees, and end in vias. Each hides those beneath it.
void add_tracks(Artwork& art, Vec2 size) {
    constexpr float pitch = 1.3f;
    constexpr float area_per_bundle = 650;
    Random random(7);
    for (int bundles = static_cast<int>(size.x * size.y / area_per_bundle); bundles > 0; --bundles) {
        const Vec2 ahead = bundles % 2 == 0 ? Vec2(1, 0) : Vec2(0, 1);
        const Vec2 aside = Vec2(ahead.y, ahead.x) * (bundles % 4 < 2 ? 1.0f : -1.0f);
        Outline route{Vec2{random.between(0, size.x), random.between(0, size.y)} - ahead * 30.0f};
        for (const Vec2 step : {ahead * 36.0f, (ahead + aside) * 13.0f, ahead * 30.0f})
            route.push_back(route.back() + step * random.between(0.3f, 1));
        const int count = 2 + static_cast<int>(random.below(5));
        art.path(laminate.colour, offset(route, pitch * (count - 1) / 2, Ends::Open), pitch * (count + 1));
        for (int track = 0; track < count; ++track) {
            Outline line = offset(route, pitch * track, Ends::Open);
            line.back() += ahead * (track % 2 * 1.6f);
            art.path(track_colour, line, 0.5f);
            for (const Vec2 via : {line.front(), line.back()}) art.line(0xb99a4e, via, via, 0.9f);
        }
    }
}

void add_silkscreen(Artwork& art, const Layout& at) {
    const auto place = [&](float y, float z) { return Vec2(z - at.board_rear, at.board_top - y); };
    const auto label = [&](std::string_view words, float y, float z, float height = 3) {
        const Vec2 start = place(y - height / 2, z);
        art.line(laminate.colour, start, start + Vec2(0.9f * height * words.size(), 0), 1.7f * height);
        art.text(silkscreen, words, place(y, z), height);
    };
    const auto outline = [&](float y, float z, float half_height, float half_width) {
        Outline corners = rounded(rectangle(2 * half_width, 2 * half_height), 2, 1);
        corners.push_back(corners.front());
        for (Vec2& corner : corners) corner += place(y, z);
        art.path(silkscreen, corners, 0.45f);
    };
    outline(at.cpu.y, at.cpu.z, 36.5f, 33);
    outline(at.stick_y, (at.stick_z(0) + at.stick_z(3)) / 2, 75, (at.stick_z(3) - at.stick_z(0)) / 2 + 6);
    outline(at.slot_y, at.board_rear + 95, 6, 53);
    label("PCIE X16", at.slot_y + 11, at.board_rear + 86);
    label("M2 NVME", at.nvme.y + 2.5f, at.nvme.z - 18, 5);
    label("ATX", at.board_header.y + 28, at.board_header.z - 4);
    if (at.is_small_board) return;
    label(at.picks.board().name, at.slot_y + 33, at.board_rear + 62, 7);
    label(printed("DDR%d", at.picks.board().ddr), at.stick_y - 78, at.stick_z(0) + 8, 4);
    label("CPU FAN", at.board_top - 3, at.stick_z(0));
    label("SATA", at.slot_y - 9, at.board_front - 14);
    for (int header = 0; const char* name : {"AUDIO", "RGB", "USB 1", "USB 2", "PANEL"})
        label(name, at.board_bottom + 12.5f, at.board_rear + 53 + 36 * header++);
}

}  // namespace

Model::Piece build_board_face(const Layout& at) {
    const Vec2 size(at.board_front - at.board_rear, at.board_top - at.board_bottom);
    Artwork art(size, laminate.colour);
    add_tracks(art, size);
    add_silkscreen(art, at);

    PartModeller face;
    face.print_x(laminate.coloured(0xffffff), 0, -size.y, 0, 0, size.x).scale(units_per_mm, units_per_mm, units_per_mm);
    return {face.finish(art.texture(), z_axis * size.x * units_per_mm, -y_axis * size.y * units_per_mm),
            placed({at.board_x - 0.1f, at.board_top, at.board_rear})};
}

}  // namespace yard::pc::machine
