// What is printed on the motherboard. Seen from the glass side, +Z is to the right.
#include "engine/core/random.h"
#include "games/pc/view/machine/artwork.h"
#include "games/pc/view/machine/builders.h"

namespace yard::pc::machine {
namespace {

/// Bundles of tracks that run straight, step aside at 45 degrees, and end in vias. Each hides those beneath it.
void add_tracks(Artwork& art, Vec2 size, Colour background, Colour track_colour) {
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
        art.path(background, offset(route, pitch * (count - 1) / 2, Ends::Open), pitch * (count + 1));
        for (int track = 0; track < count; ++track) {
            Outline line = offset(route, pitch * track, Ends::Open);
            line.back() += ahead * (track % 2 * 1.6f);
            art.path(track_colour, line, 0.5f);
            for (const Vec2 via : {line.front(), line.back()}) art.line(0xb99a4e, via, via, 0.9f);
        }
    }
}

void add_silkscreen(Artwork& art, const Layout& at, Colour background) {
    const Colour silkscreen = channels(background).x > 0.5f ? ink.colour : paper.colour;
    const auto place = [&](float y, float z) { return Vec2(z - at.board_rear, at.board_top - y); };
    const auto label = [&](std::string_view words, float y, float z, float height = 3) {
        const Vec2 start = place(y - height / 2, z);
        art.line(background, start, start + Vec2(0.9f * height * words.size(), 0), 1.7f * height);
        art.text(silkscreen, words, place(y, z), height);
    };
    const auto outline = [&](float y, float z, float half_height, float half_width) {
        Outline corners = rounded(rectangle(2 * half_width, 2 * half_height), 2, 1);
        corners.push_back(corners.front());
        for (Vec2& corner : corners) corner += place(y, z);
        art.path(silkscreen, corners, 0.45f);
    };
    outline(at.cpu.y, at.cpu.z, at.cpu_half + 12, at.cpu_half + 12);
    outline(at.stick_y, (at.stick_z(0) + at.stick_z(3)) / 2, 75, (at.stick_z(3) - at.stick_z(0)) / 2 + 6);
    outline(at.slot_y, at.board_rear + 95, 6, 53);
    label("PCIE X16", at.slot_y + 11, at.board_rear + 86);
    label("M.2 CPU FAST", at.m2_y(0) + 2.75f, at.nvme.z - 29, 5.5f);
    for (int slot = 1; slot < at.picks.board().m2_slots && !at.is_small_board; ++slot)
        label("M.2 SPARE", at.m2_y(slot) + 2, at.nvme.z - 16, 4);
    label(name_of(at.picks.board().socket), at.cpu.y - at.cpu_half - 14, at.cpu.z - 10, 4);
    const float size = at.is_small_board ? 2 : 3.2f;
    for (int light = 0; const char* name : {" CPU", "DRAM", " VGA", "BOOT"})
        label(name, at.debug_light(light++).y + 1.5f, at.board_front - 8 - 3.7f * size, size);
    if (at.is_small_board) return;
    label(printed("DDR%d", at.picks.board().ddr), at.stick_y - 81, at.stick_z(0) + 8, 4);
    label("CPU FAN", at.board_top - 3, at.stick_z(0));
    label("SATA", at.slot_y - 9, at.board_front - 14);
    for (int header = 0; const char* name : {"AUDIO", "RGB", "USB 1", "USB 2", "PANEL"})
        label(name, at.board_bottom + 12.5f, at.board_rear + 53 + 36 * header++);
}

}  // namespace

Model::Piece build_board_face(const Layout& at) {
    const Vec2 size(at.board_front - at.board_rear, at.board_top - at.board_bottom);
    const Livery& livery = livery_of(at.picks, Kind::Motherboard);
    const Colour background = livery.colours.front();
    Artwork art(size, background);
    add_tracks(art, size, background, blend(background, livery.colours.back(), 0.5f));
    add_silkscreen(art, at, background);

    PartModeller face;
    face.print_x(laminate.coloured(0xffffff), 0, -size.y, 0, 0, size.x).scale(units_per_mm, units_per_mm, units_per_mm);
    return {face.finish(art.texture(), z_axis * size.x * units_per_mm, -y_axis * size.y * units_per_mm),
            placed({at.board_x - 0.1f, at.board_top, at.board_rear})};
}

}  // namespace yard::pc::machine
