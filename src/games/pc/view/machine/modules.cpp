// What sits flat on the motherboard: the CPU, the memory and the M.2 drive.
#include "games/pc/view/machine/builders.h"

namespace yard::pc::machine {
namespace {

/// The lid's top is at x = 0.
void add_lid(PartModeller& cpu, const Cpu& pick, float half) {
    const float width = 2 * half - 12;
    cpu.side(aluminium, rounded(rectangle(width, width), 2, 3), 3, 0.6f).at(1.5f, 0, 0);
    if (pick.socket == CpuSocket::A) {
        cpu.side(aluminium, rounded(rectangle(width + 5, width + 5), 8, 1), 1.2f, 0.3f).at(2.5f, 0, 0);
    } else {
        // Eight feet, with capacitors between them.
        cpu.slab(aluminium, 1.6f, 3.1f, -11, -5, -20.5f, 20.5f, 0.5f).repeat(2, 0, 16, 0);
        cpu.slab(aluminium, 1.6f, 3.1f, -20.5f, 20.5f, 5, 11, 0.5f).and_mirror_z();
        cpu.slab(copper, 2.3f, 3, -20, -18, -3.5f, -2.3f).repeat(4, 0, 0, 2).repeat(2, 0, 38, 0);
    }
    const std::string_view name = pick.name;
    const std::size_t space = name.find(' ');
    const float edge = width / 2 - 0.7f;
    cpu.print_x(paint, -0.1f, edge - 9, edge - 2, -edge, edge);
    cpu.text(name.substr(0, space), 3.8f, width, facing({-0.2f, edge - 5.5f, 0}, -x_axis, z_axis));
    cpu.text(name.substr(space + 1), 9, width - 8, facing({-0.1f, -2, 0}, -x_axis, z_axis));
    cpu.corner_mark(-0.1f, -edge, -edge, 7);
}

void add_cover(PartModeller& stick, const Ram& pick, float crest) {
    const Outline cover{{-6, -66},       {-6, 66},         {crest + 2, 67.5f}, {crest + 2, 54},
                        {crest + 7, 48}, {crest + 7, -48}, {crest + 2, -54},   {crest + 2, -67.5f}};
    stick.front(gunmetal, cover, 4.8f, 0.6f);
    stick.front(aluminium, {{-10, -58}, {-10, 26}, {crest + 12, 44}, {crest + 12, -58}}, 5.3f, 0.3f);
    stick.front(anodised, {{-10, 30}, {-10, 35}, {crest + 12, 53}, {crest + 12, 48}}, 5.3f);
    for (const float side : {-1.0f, 1.0f})
        stick.text(pick.name, 7, 78, facing({crest / 2 + 1, -14, 2.8f * side}, z_axis * side, y_axis * side));
}

}  // namespace

Pieces build_cpu(const Layout& at) {
    const Cpu& pick = at.picks.cpu();
    const float half = half_width_of(pick.socket);
    const int pads = static_cast<int>(half - 1.5f);
    PartModeller cpu;
    cpu.slab(green_laminate, 3, 4.3f, -half, half, -half, half, 0.3f);
    cpu.corner_mark(2.85f, 0.4f - half, 0.4f - half, 9);
    add_lid(cpu, pick, half);
    cpu.print_x(gold, -4.45f, 1.8f - half, 3.2f - half, 1.8f - half, 3.2f - half)
        .repeat(pads, 0, 2, 0)
        .repeat(pads, 0, 0, 2)
        .scale(-1, 1, 1);
    cpu.slab(green_laminate, 4, 4.6f, -7, 7, -5, 5);
    Pieces pieces;
    add_solid(pieces, cpu, at.cpu);
    return pieces;
}

Pieces build_stick(const Layout& at) {
    const Ram& pick = at.picks.ram();
    const Trim trim = livery_of(at.picks, Kind::Ram).trim;
    const float crest = -9.0f - pick.height_mm;
    const float notch = notch_of(pick.ddr);
    PartModeller stick;
    stick.slab(green_laminate, crest + 8, -4, -66.5f, 66.5f, -0.6f, 0.6f);
    for (const Vec2 run : {Vec2(-66, notch - 1.5f), Vec2(notch + 1.5f, 66)}) {
        stick.slab(green_laminate, -4, 0, run.x, run.y, -0.6f, 0.6f);
        stick.print_z(gold, -0.75f, -4, -0.2f, run.x + 0.4f, run.x + 1.8f)
            .repeat(static_cast<int>((run.y - run.x) / 2), 0, 2, 0)
            .and_mirror_z();
    }
    PartModeller bar;
    if (trim == Trim::Bare) {
        stick.slab(rubber, -24, -11, -62, -51, -1.7f, 1.7f).repeat(4, 0, 14, 0).repeat(2, 0, 71, 0);
        stick.slab(nickel, -8, -6.6f, -60, -59, -1, 1).repeat(25, 0, 5, 0);
        for (const float side : {-1.0f, 1.0f})
            stick.label(pick.name, {54, 16}, facing({-18, 35.5f, 1.85f * side}, z_axis * side, y_axis * side));
    } else {
        add_cover(stick, pick, crest);
        if (trim == Trim::Plain) stick.slab(gunmetal, crest + 3, crest + 8, -60, 60, -2, 2, 1);
        if (trim >= Trim::Fancy) bar.slab(violet_light, crest, crest + 8, -66, 66, -2, 2, 1);
        if (trim == Trim::Extreme)
            stick.slab(anodised, crest - 0.3f, crest + 9, -46, -42, -2.6f, 2.6f).repeat(9, 0, 11, 0);
    }

    const Vec3 seat(at.board_x - 1.5f, at.stick_y, 0);
    Pieces pieces;
    add_solid(pieces, stick, seat);
    if (trim >= Trim::Fancy) add_light(pieces, bar, seat);
    return pieces;
}

Pieces build_nvme(const Layout& at) {
    const char* name = at.picks.nvme().name;
    const Trim trim = livery_of(at.picks, Kind::Nvme).trim;
    PartModeller drive;
    drive.slab(green_laminate, 1.8f, 2.6f, -11, 11, -41, 41);
    drive.stud(gold, 3, 1.1f, 2.75f, 0, -38.5f);
    drive.stud(cavity, 1.6f, 1.4f, 2.9f, 0, -39);
    drive.slab(rubber, 0.5f, 2, -8, 8, -32, -15).repeat(2, 0, 0, 20);
    drive.slab(nickel, 0.5f, 2, -6, 6, 14, 26);
    drive.slab(copper, 1.2f, 2, -8, -7, 30, 32).repeat(7, 0, 2.5f, 0);
    drive.print_x(gold, -0.55f, -10, -9.3f, 37, 41).repeat(14, 0, 1.1f, 0).and_mirror_x().at(2.2f, 0, 0);
    drive.print_x(gold, -0.55f, 6.5f, 7.2f, 37, 41).repeat(4, 0, 1.1f, 0).and_mirror_x().at(2.2f, 0, 0);
    drive.label(name, {56, 18}, facing({2.75f, 0, 0}, x_axis, -z_axis));
    if (trim == Trim::Plain) drive.label(name, {62, 20}, facing({0.35f, 0, -2}, -x_axis, z_axis));
    if (trim >= Trim::Fancy) {
        const float top = trim == Trim::Extreme ? -7 : -3.5f;
        drive.slab(gunmetal, -1.2f, 0.8f, -12, 12, -35, 35, 0.5f);
        drive.slab(gunmetal, top + 0.6f, -1, -11.6f, 11.6f, -35, -33.4f).repeat(16, 0, 0, 3.6f);
        drive.slab(aluminium, top, -1, -5, 5, -34, 22, 0.4f);
        drive.slab(anodised, top, -1, -11.6f, 11.6f, 22, 35, 0.6f);
        drive.text(name, 4.6f, 52, facing({top - 0.1f, 0, -6}, -x_axis, z_axis));
        if (trim == Trim::Extreme)
            drive.tube(copper, {{-5.5f, -8.5f, -36}, {-5.5f, -8.5f, 22}}, 2.2f).repeat(2, 0, 17, 0);
    }
    Pieces pieces;
    add_solid(pieces, drive, at.nvme);
    return pieces;
}

}  // namespace yard::pc::machine
