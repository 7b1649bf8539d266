// The power supply, the drive behind the tray, and the leads that run from the one to everything else.
#include "engine/geometry/primitives.h"
#include "games/pc/view/machine/builders.h"

namespace yard::pc::machine {
namespace {

constexpr std::size_t stretch_count = 13;
constexpr float plug_length = 11;
constexpr Material sleeve{0xc4c9d2, 0.7f};

/// A flat bundle of wires. It leaves the supply lying level, and only its bends turn it, so each route is laid out to
/// arrive square to its socket.
struct Lead {
    std::vector<Vec3> corners;
    int columns;
    int rows;
};

/// A point on a lead, with the way that the bundle lies there.
struct Station {
    Vec3 position;
    Vec3 along;
    Vec3 across;

    [[nodiscard]] Vec3 beside(Vec2 offset) const {
        return position + across * offset.x + glm::cross(along, across) * offset.y;
    }
    [[nodiscard]] primitives::Ring ring(const Outline& section, Vec2 offset, float ahead = 0) const {
        primitives::Ring points;
        points.reserve(section.size());
        for (const Vec2 point : section) points.push_back(beside(point + offset) + along * ahead);
        return points;
    }
};

std::array<Lead, 4> route_leads(const Layout& at) {
    const float y = at.outlet_y;
    const float z = at.supply_front + 2;
    const float hidden = at.board_x + 11;  // Between the tray and the steel panel.

    const Vec3 main = at.board_header;
    const Lead board{{{24, y, z},
                      {24, y, z + 54},
                      {hidden, y, z + 54},
                      {hidden, main.y, z + 54},
                      {hidden, main.y, at.grommet_z},
                      {main.x - 38, main.y, at.grommet_z},
                      {main.x - 38, main.y, main.z},
                      main},
                     12,
                     2};

    const Vec3 top = at.cpu_header;
    const float over = at.board_top + 4;
    const Lead cpu{{{54, y, z},
                    {54, y, z + 23},
                    {hidden, y, z + 23},
                    {hidden, at.slot_y, z + 23},
                    {hidden, at.slot_y, top.z},
                    {hidden, over, top.z},
                    {top.x - 20, over, top.z},
                    {top.x - 20, top.y, top.z},
                    top},
                   4,
                   2};

    const Vec3 end = at.card_header;
    const float arch = end.y + 34;
    const float past = at.card_end + 31;
    const float flank = end.x - 44;
    Lead card{{{end.x, y, z}, {end.x, y, past}, {end.x, arch, past}, {end.x, arch, end.z}, end}, at.card_pins, 2};
    if (!at.lead_rounds_card) {
        card.corners = {{end.x, y, z},        {end.x, y, end.z},    {flank, y, end.z},
                        {flank, arch, end.z}, {end.x, arch, end.z}, end};
    }

    const Vec3 edge = at.drive + Vec3(-2, -35, 26);
    const Lead drive{{{-4, y, z}, {-4, y, edge.z}, {edge.x, y, edge.z}, edge}, 3, 1};
    return {board, cpu, card, drive};
}

/// Long straights are divided, so that a lead draws out at a fairly even pace.
std::vector<Station> stations_of(const Lead& lead) {
    constexpr float max_step = 70;
    const std::vector<Vec3> path = bent(lead.corners, 30);
    std::vector<Station> stations{{path[0], z_axis, x_axis}};
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Station last = stations.back();
        const Vec3 step = path[index] - last.position;
        const int parts = 1 + static_cast<int>(glm::length(step) / max_step);
        for (int part = 1; part < parts; ++part) {
            stations.push_back({last.position + step * (static_cast<float>(part) / parts), last.along, last.across});
        }
        const Vec3 along = glm::normalize(index + 1 < path.size() ? path[index + 1] - path[index] : step);
        const Vec3 mitre = glm::normalize(glm::normalize(step) + along);
        stations.push_back({path[index], mitre, glm::normalize(last.across - mitre * glm::dot(last.across, mitre))});
    }
    return stations;
}

/// A plug or a comb: a block round the bundle, from one distance ahead of the station to another.
void add_collar(PartModeller& model, const Lead& lead, const Station& station, float from, float to) {
    const Outline section = rounded(rectangle(lead.columns * strand_pitch + 2, lead.rows * strand_pitch + 2.4f), 1, 1);
    model.add(plastic, primitives::loft({station.ring(section, {0, 0}, from), station.ring(section, {0, 0}, to)}));
}

void add_strands(PartModeller& model, const Lead& lead, std::span<const Station> stations) {
    const Outline section = circle(strand_pitch * 0.58f, 4);
    std::vector<primitives::Ring> rings(stations.size());
    for (int column = 0; column < lead.columns; ++column) {
        const int from_edge = std::min(column, lead.columns - 1 - column);
        const Material material = from_edge % 3 == 1 ? sleeve.coloured(anodised.colour) : sleeve;
        for (int row = 0; row < lead.rows; ++row) {
            const Vec2 offset = (Vec2(column, row) - Vec2(lead.columns - 1, lead.rows - 1) / 2.0f) * strand_pitch;
            for (std::size_t index = 0; index < rings.size(); ++index)
                rings[index] = stations[index].ring(section, offset);
            model.add(material, primitives::loft(rings)).crease_degrees = 100;
        }
    }
}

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
    drive.stud(nickel, 1.8f, 6.9f, 3.45f, -30, -46.5f, 8).repeat(2, 0, 60, 0).and_mirror_z();
    Pieces pieces;
    add_solid(pieces, drive, at.drive);
    return pieces;
}

Pieces build_cables(const Layout& at) {
    std::array<PartModeller, stretch_count + 1> stretches;
    for (const Lead& lead : route_leads(at)) {
        const std::vector<Station> stations = stations_of(lead);
        const std::size_t steps = stations.size() - 1;
        add_collar(stretches.front(), lead, stations.front(), 0, plug_length);
        for (std::size_t stretch = 0; stretch < stretch_count; ++stretch) {
            const std::size_t first = steps * stretch / stretch_count;
            const std::size_t last = steps * (stretch + 1) / stretch_count;
            if (first == last) continue;
            add_strands(stretches[stretch], lead, std::span(stations).subspan(first, last - first + 1));
            if (stretch % 2 == 1) add_collar(stretches[stretch], lead, stations[last], -1.5f, 1.5f);
        }
        add_collar(stretches.back(), lead, stations.back(), -plug_length, 0.3f);
    }
    Pieces pieces;
    for (const PartModeller& stretch : stretches) add_solid(pieces, stretch);
    return pieces;
}

}  // namespace yard::pc::machine
