// The power supply, and the drive behind the tray.
#include "engine/core/numerals.h"
#include "games/pc/view/machine/builders.h"

namespace yard::pc::machine {
namespace {

void add_outlets(PartModeller& supply, const Layout& at, float z) {
    const float half = at.supply_size.x / 2;
    supply.slab(plastic, 2 - half, half - 2, supply_bottom + 6, at.outlet_y + 14, z - 1, z + 1, 0.5f);
    for (const float y : {at.outlet_y, at.outlet_y - 20}) {
        supply.slab(pale_steel, -58, -41, y - 5, y + 5, z, z + 2).repeat(6, 20, 0, 0);
        supply.print_z(cavity, -z - 2.2f, -56.5f, -53.5f, y - 3.5f, y - 0.5f)
            .repeat(4, 3.7f, 0, 0)
            .repeat(2, 0, 4, 0)
            .repeat(6, 20, 0, 0)
            .scale(1, 1, -1);
    }
}

void add_inlet(PartModeller& supply, const Layout& at, float z) {
    const float half = at.supply_size.x / 2;
    const float y = supply_bottom + at.supply_size.y / 2;
    supply.slab(plastic, 10 - half, 42 - half, y - 4, y + 20, z - 2, z, 1);
    supply.print_z(cavity, z - 2.2f, 14 - half, 38 - half, y, y + 16);
    supply.slab(nickel, 18 - half, 20 - half, y + 5, y + 11, z - 3, z).repeat(3, 7, 0, 0);
    supply.slab(anodised, 16 - half, 36 - half, y - 21, y - 10, z - 3, z, 1);
    supply.patch(cavity, circle(3, 6))
        .turn_x(-90)
        .at(52 - half, supply_bottom + 10, z - 0.2f)
        .repeat(2, 3.5f, 6, 0)
        .repeat(static_cast<int>((2 * half - 58) / 7), 7, 0, 0)
        .repeat(static_cast<int>((at.supply_size.y - 12) / 12), 0, 12, 0);
}

void add_side_plate(PartModeller& supply, const Psu& pick, Vec2 half, const Pose& face) {
    const float end = half.x * 0.8f;
    const float lean = half.x * 0.25f;
    const float middle = (end - half.x - lean) / 2;
    supply.plan(aluminium, {-half, {end, -half.y}, {end - lean, half.y}, {-half.x, half.y}}, 0.5f).pose(face);
    supply
        .plan(anodised, {{end + 4, -half.y}, {half.x, -half.y}, {half.x - lean, half.y}, {end - lean + 4, half.y}},
              0.5f)
        .pose(face);
    supply.text(pick.name, 6, half.x * 1.4f, face * Pose{{middle, 0.65f, -half.y * 0.6f}});
    supply.text(printed("%dW", pick.watts), half.y * 0.75f, half.x * 1.3f,
                face * Pose{{middle, 0.65f, half.y * 0.25f}});
}

}  // namespace

Pieces build_supply(const Layout& at) {
    const Vec3 size = at.supply_size;
    const float half = size.x / 2;
    const float top = supply_bottom + size.y;
    const float front = at.supply_front;
    const float rear = front - size.z;
    const float centre = front - size.z / 2;
    const float radius = std::min(size.x, size.z) / 2 - 10;

    PartModeller supply;
    supply.slab(supply_shell, -half, half, supply_bottom + 12, top, rear, front, 2.5f);
    supply.pierced(supply_shell, size.x, size.z, 14, radius, 2.5f).at(0, supply_bottom + 0.5f, centre);
    supply.grille(nickel, radius + 1).at(0, supply_bottom + 0.3f, centre);
    const char* name = at.picks.psu().name;
    const bool has_plates = livery_of(at.picks, Kind::Psu).trim > Trim::Bare;
    supply.label(name, {size.z * 0.7f, 48}, facing({0, top + 0.2f, centre}, y_axis, z_axis));
    const float low = supply_bottom + 20;
    const float high = top - 8;
    for (const float side : {-1.0f, 1.0f}) {
        const Pose face = facing({(half + 0.2f) * side, (low + high) / 2, centre}, x_axis * side, -z_axis * side);
        const Vec2 area(size.z - 20, high - low);
        if (has_plates) {
            add_side_plate(supply, at.picks.psu(), area / 2.0f, face);
        } else {
            supply.label(name, area * 0.8f, face);
        }
    }
    add_outlets(supply, at, front);
    add_inlet(supply, at, rear);
    // It stays still, as such fans do until the supply is worked hard.
    return {{finish(supply)},
            {build_rotor(pale_steel, radius - 2, 8), placed({0, supply_bottom + 6.5f, centre}, x_axis, 90)}};
}

Pieces build_drive(const Layout& at) {
    PartModeller drive;
    drive.side(gunmetal, rounded(rectangle(103, 70), 4, 3), 6.4f, 1);
    for (const float side : {-1.0f, 1.0f})
        drive.label(at.picks.ssd().name, {82, 50}, facing({3.35f * side, 2, 0}, x_axis * side, -z_axis * side));
    drive.slab(plastic, -3, 2, -35.4f, -31, -4, 40);
    drive.slab(gold, -1.2f, 0, -36, -34, -1, 0).repeat(19, 0, 0, 2.1f);
    drive.stud(cavity, 1.5f, 6.6f, 3.3f, -30, -46.5f, 8).repeat(2, 0, 60, 0).and_mirror_z();
    Pieces pieces;
    add_solid(pieces, drive, at.drive);
    return pieces;
}

}  // namespace yard::pc::machine
