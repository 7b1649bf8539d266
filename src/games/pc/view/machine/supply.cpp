// The power supply, and the drive behind the tray.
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

}  // namespace

Pieces build_supply(const Layout& at) {
    const Vec3 size = at.supply_size;
    const float half = size.x / 2;
    const float top = supply_bottom + size.y;
    const float front = at.supply_front;
    const float rear = front - size.z;
    const float centre = front - size.z / 2;
    const float radius = std::min(size.x, size.z) / 2 - 10;
    constexpr Material shell = coated(0x2e323b, 0.15f);

    PartModeller supply;
    supply.slab(shell, -half, half, supply_bottom + 12, top, rear, front, 2.5f);
    supply.pierced(shell, size.x, size.z, 14, radius, 2.5f).at(0, supply_bottom + 0.5f, centre);
    supply.grille(nickel, radius + 1).at(0, supply_bottom + 0.3f, centre);
    supply.print_y(pale_plastic, top + 0.2f, -half * 0.6f, half * 0.6f, centre - 28, centre + 28);
    supply.print_y(anodised, top + 0.4f, half * 0.35f, half * 0.6f, centre - 28, centre + 28);
    supply.print_y(pale_steel, top + 0.4f, -half * 0.5f, -half * 0.5f + 2, centre - 23, centre - 11)
        .repeat(6, half / 7.5f, 0, 0)
        .repeat(3, 0, 0, 17);
    const float low = supply_bottom + 22;
    const float high = top - 14;
    supply.side(aluminium, {{rear + 14, low}, {centre + 4, low}, {centre + 24, high}, {rear + 14, high}}, 1, 0.3f)
        .at(half, 0, 0)
        .and_mirror_x();
    supply.side(anodised, {{centre + 9, low}, {centre + 19, low}, {centre + 39, high}, {centre + 29, high}}, 1)
        .at(half, 0, 0)
        .and_mirror_x();
    supply.print_x(shell, -half - 0.7f, low + 5, low + 7.5f, rear + 21, centre - 6).repeat(3, 0, 6, 0).and_mirror_x();
    add_outlets(supply, at, front);
    add_inlet(supply, at, rear);
    // It stays still, as such fans do until the supply is worked hard.
    return {{finish(supply)},
            {build_rotor(pale_steel, radius - 2, 8), placed({0, supply_bottom + 6.5f, centre}, x_axis, 90)}};
}

Pieces build_drive(const Layout& at) {
    PartModeller drive;
    drive.side(gunmetal, rounded(rectangle(103, 70), 4, 3), 6.4f, 1);
    drive.print_x(pale_plastic, -3.35f, -24, 28, -42, 42).and_mirror_x();
    drive.print_x(anodised, -3.5f, 12, 28, -42, 42).and_mirror_x();
    drive.print_x(pale_steel, -3.5f, -17, -14.5f, -35, 4).repeat(4, 0, 6.5f, 0).and_mirror_x();
    drive.print_x(plastic, -3.5f, -17, 4, 14, 15.2f).repeat(9, 0, 0, 2.6f).and_mirror_x();
    drive.slab(plastic, -3, 2, -35.4f, -31, -4, 40);
    drive.slab(gold, -1.2f, 0, -36, -34, -1, 0).repeat(19, 0, 0, 2.1f);
    drive.stud(cavity, 1.5f, 6.6f, 3.3f, -30, -46.5f, 8).repeat(2, 0, 60, 0).and_mirror_z();
    Pieces pieces;
    add_solid(pieces, drive, at.drive);
    return pieces;
}

}  // namespace yard::pc::machine
