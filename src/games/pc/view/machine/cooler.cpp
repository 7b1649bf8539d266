// The CPU coolers. Each is modelled about the middle of the CPU's lid, and rises toward -X.
#include "games/pc/view/machine/builders.h"

namespace yard::pc::machine {
namespace {

constexpr float spin_delay_s = 0.5f;
constexpr float fan_depth = 25;
constexpr int max_top_down_mm = 100;
constexpr Light cooler_light{.position = {-10, 0, 60}, .strength = 4, .range_m = 260};

float tower_fan_size(const Cooler& pick) { return pick.height_mm < 140 ? 92 : 120; }

FanUnit fan_of(const Layout& at, float size, float depth) {
    const bool is_lit = livery_of(at.picks, Kind::Cooler).trim >= Trim::Fancy;
    return {at.picks.cooler().name, size, depth, is_lit ? violet_light : gunmetal};
}

void add_base(PartModeller& cooler) {
    cooler.slab(copper, -4, -0.2f, -19, 19, -19, 19, 0.8f);
    cooler.slab(nickel, -13, -4, -21, 21, -20, 20, 1.5f);
    cooler.slab(gunmetal, -16, -13, -36, 36, -7, 7, 1);
    cooler.slab(gunmetal, -15.8f, -13, 26, 36, -32, 32, 1).repeat(2, 0, -62, 0);
    cooler.stud(nickel, 2.6f, 13, -0.2f, -31, 27).repeat(2, 0, 62, 0).and_mirror_z();
}

/// A stack of fins under a cap, threaded on two heat pipes that each run down one side and up the other.
void add_tower(PartModeller& cooler, const Cooler& pick, float z, float depth) {
    const auto height = static_cast<float>(pick.height_mm);
    constexpr float first_fin = 36;
    constexpr float fin_pitch = 2.8f;
    const float y = tower_fan_size(pick) / 2 + 1.5f;
    const float half = depth / 2;
    const Outline fin{{-half, 4 - y}, {4 - half, -y}, {half, -y},   {half, y},
                      {4 - half, y},  {-half, y - 4}, {6 - half, 0}};
    const int fins = static_cast<int>((height - first_fin - 7) / fin_pitch) + 1;
    cooler.side(aluminium, fin, 1.3f).at(-first_fin, 0, z).repeat(fins, -fin_pitch, 0, 0);
    cooler.side(aluminium, fin, 3, 0.8f).at(5 - height, 0, z);
    cooler.side(plastic, rounded(rectangle(14, y * 1.7f), 3, 2), 1, 0.3f).at(3.4f - height, 0, z);
    cooler.print_x(paint, 2.75f - height, -y * 0.8f, y * 0.8f, z - 5, z + 5);
    cooler.text(pick.name, 6, y * 1.5f, facing({2.6f - height, 0, z}, -x_axis, y_axis));
    for (const float row : {-1.0f, 1.0f}) {
        const float spread = y * (0.62f + 0.12f * row);
        const float foot = z * 0.3f + 4.5f * row;
        const float stem = z + depth * 0.28f * row;
        cooler.tube(copper,
                    bent({{2 - height, -spread, stem},
                          {-24, -spread, stem},
                          {-8, -24, foot},
                          {-8, 24, foot},
                          {-24, spread, stem},
                          {2 - height, spread, stem}},
                         12),
                    3, 8);
        cooler.ball(copper, 3.4f, 12).at(3.2f - height, -spread, stem).repeat(2, 0, 2 * spread, 0);
    }
}

void add_towers(Pieces& pieces, PartModeller& cooler, const Layout& at) {
    const Cooler& pick = at.picks.cooler();
    const auto height = static_cast<float>(pick.height_mm);
    const float size = tower_fan_size(pick);
    const FanUnit fan = fan_of(at, size, fan_depth);
    const auto fit_fan = [&](float z) {
        const Vec3 middle(size / 2 + 2 - height, 0, z);
        fan.add(pieces, placed(at.cpu + middle), spin_delay_s, {cooler_light});
        for (const float y : {-size / 2 - 3.6f, size / 2 + 3.6f}) {
            const Outline clip{{-38, 8}, {-38, -22}, {38, -22}, {38, 8}};
            cooler.sweep(nickel, rectangle(1.2f, 1.2f), rounded(clip, 5, 2, Ends::Open)).at(middle.x, y * 0.97f, z);
        }
    };
    if (pick.crowds_cpu_lead) {
        for (const float z : {-34.0f, 34.0f}) add_tower(cooler, pick, z, 40);
        fit_fan(0);
        fit_fan(67.5f);
    } else {
        add_tower(cooler, pick, 0, 52);
        fit_fan(40);
    }
}

/// A slim fan blows down through fins that lie over the socket.
void add_top_down(Pieces& pieces, PartModeller& cooler, const Layout& at) {
    constexpr float slim_depth = 14;
    const float fins_top = slim_depth + 1.0f - at.picks.cooler().height_mm;
    cooler.slab(aluminium, fins_top, -22, -52, -51.2f, -42, 54).repeat(41, 0, 2.58f, 0);
    cooler.tube(copper, {{-32, -56, 0}, {-32, 55, 0}}, 3, 8).at(0, 0, -20).repeat(3, 0, 0, 24);
    cooler.tube(copper, bent({{-8, 0, -18}, {-8, 0, 50}, {-32, 0, 58}, {-32, 0, 40}}, 10), 3, 8)
        .at(0, -12, -2)
        .repeat(3, 0, 12, 0);
    const Vec3 middle(fins_top - slim_depth / 2, 0, 10);
    fan_of(at, 112, slim_depth - 3).add(pieces, placed(at.cpu + middle, y_axis, -90), spin_delay_s);
}

void add_pump(Pieces& pieces, PartModeller& cooler, const Layout& at) {
    const auto height = static_cast<float>(at.picks.cooler().height_mm);
    cooler.cylinder(plastic, 33, height - 20, 32, 3).turn_z(90).at(-18, 0, 0);
    cooler.cylinder(aluminium, 24, 3, 32, 1).turn_z(90).at(3 - height, 0, 0);
    cooler.stripe(anodised, arc({0, 0}, 6, 0, 270, 16), 3).turn_z(90).at(-height - 0.2f, 8, 0);
    cooler.text(at.picks.cooler().name, 5, 38, facing({-height - 0.2f, -6, 0}, -x_axis, z_axis));
    PartModeller ring;
    ring.hoop(cyan_light, 25, 29, height - 3, height - 1).turn_z(90);
    add_light(pieces, ring, at.cpu);
}

/// Hangs where a roof tall enough for it would be, with its fans below. The hoses leave at the rear, which
/// keeps them clear of the memory and of the front fan.
void add_radiator(Pieces& pieces, PartModeller& cooler, const Layout& at) {
    constexpr float size = 120;
    const int fans = at.picks.cooler().radiator_mm / 120;
    const Vec3 start = Vec3(at.board_x - 112, at.slot_y + 191, at.rear + 55) - at.cpu;
    const float x = start.x;
    const float y = start.y;
    const float end = start.z + fans * size;
    cooler.slab(steel, x - 61, x - 58, y - 13, y + 13, start.z, end).repeat(2, 119, 0, 0);
    cooler.slab(aluminium, x - 58, x + 58, y - 10, y + 10, start.z + 1, start.z + 2).repeat(fans * 40, 0, 0, 3);
    cooler.slab(gunmetal, x - 51, x - 49, y - 11, y + 11, start.z, end).repeat(11, 10, 0, 0);
    cooler.slab(steel, x - 61, x + 61, y - 13, y + 13, start.z - 20, start.z, 3);
    cooler.slab(steel, x - 61, x + 61, y - 13, y + 13, end, end + 8, 3);
    for (const float hose : {-1.0f, 1.0f}) {
        const Vec3 port(x + 16 * hose, y - 13, start.z - 10);
        const float level = 10 * hose;
        cooler.tube(rubber, bent({{-38, level, -28}, {-38, level, port.z}, {port.x, level, port.z}, port}, 45), 5.5f,
                    10);
        cooler.cylinder(nickel, 7, 10, 12).at(port.x, port.y - 10, port.z);
        cooler.cylinder(nickel, 7, 12, 12).turn_x(90).at(-38, level, -40);
    }
    const FanUnit fan = fan_of(at, size, fan_depth);
    for (int index = 0; index < fans; ++index) {
        const Pose pose = placed(at.cpu + start + Vec3(0, -26, (index + 0.5f) * size), x_axis, 90);
        fan.add(pieces, pose, spin_delay_s, {cooler_light});
    }
}

}  // namespace

ScrewPattern cooler_screws(const Layout& at) {
    // An air cooler would hide screws at its foot, so they are long ones, driven from its top.
    const Cooler& pick = at.picks.cooler();
    const Vec3 top = at.cpu - x_axis * (pick.height_mm - 3.5f);
    if (!pick.is_air()) return {CpuCooler, at.cpu - x_axis * 15.8f, {27, 31}, -90, 4};
    if (pick.height_mm <= max_top_down_mm) return {CpuCooler, top + Vec3(-2, 0, 10), {47, 47}, -90, 4};
    return {CpuCooler, top, {pick.crowds_cpu_lead ? 44 : 17, tower_fan_size(pick) / 2 - 5}, -90, 3.6f};
}

Pieces build_cooler(const Layout& at) {
    Pieces pieces;
    PartModeller cooler;
    add_base(cooler);
    if (!at.picks.cooler().is_air()) {
        add_pump(pieces, cooler, at);
        add_radiator(pieces, cooler, at);
    } else if (at.picks.cooler().height_mm <= max_top_down_mm) {
        add_top_down(pieces, cooler, at);
    } else {
        add_towers(pieces, cooler, at);
    }
    add_solid(pieces, cooler, at.cpu);
    return pieces;
}

}  // namespace yard::pc::machine
