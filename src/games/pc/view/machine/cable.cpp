#include "games/pc/view/machine/cable.h"

#include "engine/geometry/primitives.h"

namespace yard::pc::machine {
namespace {

using Station = Cable::Station;

constexpr float plug_length = 16;
constexpr Material sleeve{0xc4c9d2, 0.7f};

struct PlugStyle {
    const char* marking;
    int split;  ///< The column at which each block parts in two, as a 6 + 2 does.
    Colour latch;
};

/// By lead.
constexpr std::array<PlugStyle, lead_count> plug_styles{
    {{"ATX", 10, anodised.colour}, {"CPU", 2, 0x3fa9f5}, {"PCIE", 3, 0xe23b3b}, {"SATA", 5, 0x8fd13f}}};

/// A lead is a flat bundle of wires. It leaves the supply lying level, and only its bends turn it, so each route is
/// laid out to arrive square to its connector.
struct Route {
    std::vector<Vec3> trunk;
    std::vector<Vec3> tail;  ///< From the trunk's end, which is on a straight.
    Vec3 hanging;
};

Route route_of(const Layout& at, Lead lead) {
    const float y = at.outlet_y;
    const float z = at.supply_front + 2;
    const float tray = at.board_x - 2;
    const float hidden = at.board_x + 11;  // Between the tray and the steel panel.
    if (lead == BoardLead) {
        const Vec3 end = at.board_header;
        const float hole = at.grommet_z;
        return {{{24, y, z},
                 {24, y, z + 54},
                 {hidden, y, z + 54},
                 {hidden, end.y, z + 54},
                 {hidden, end.y, hole},
                 {tray, end.y, hole}},
                {{end.x - 42, end.y, hole}, {end.x - 42, end.y, end.z}, end},
                {tray - 70, end.y - 54, std::min(hole + 70, at.front - 80)}};
    }
    if (lead == CpuLead) {
        const Vec3 end = at.cpu_header;
        const float over = at.board_top + 5;
        // A tower would hide it by the board, and a radiator's fans are in the way further out.
        const float out = at.picks.cooler().is_air() ? 120 : 40;
        return {{{54, y, z},
                 {54, y, z + 23},
                 {hidden, y, z + 23},
                 {hidden, at.slot_y, z + 23},
                 {hidden, at.slot_y, end.z},
                 {hidden, over, end.z},
                 {tray, over, end.z}},
                {{end.x - 28, over, end.z}, {end.x - 28, end.y, end.z}, end},
                {tray - out, end.y - 62, at.rear + 56}};
    }
    if (lead == CardLead) {
        const Vec3 end = at.card_header;
        const float arch = end.y + 38;
        const float past = at.card_end + 31;
        const float flank = end.x - 44;
        Route route{{{end.x, y, z}, {end.x, y, z + 18}},
                    {{end.x, y, past}, {end.x, arch, past}, {end.x, arch, end.z}, end},
                    {30 - at.side, at.basement_top + 4, z + 130}};
        if (!at.lead_rounds_card)
            route.tail = {{end.x, y, end.z}, {flank, y, end.z}, {flank, arch, end.z}, {end.x, arch, end.z}, end};
        return route;
    }
    const Vec3 end = at.drive + Vec3(-1, -35, 26);
    return {{{-4, y, z}, {-4, y, end.z}, {end.x - 34, y, end.z}},
            {{end.x, y, end.z}, end},
            {end.x + 2, end.y - 40, std::min(end.z + 75, at.front - 26)}};
}

/// Carries the bundle along the points from the first station. With no roll, only its bends turn it.
std::vector<Station> stations_along(std::span<const Vec3> points, const Station& first, float roll = 0) {
    std::vector<Station> stations{first};
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec3 along = glm::normalize(points[std::min(index + 1, points.size() - 1)] - points[index - 1]);
        const Vec3 across = stations.back().across + glm::cross(along, x_axis) * roll;
        stations.push_back({points[index], along, glm::normalize(across - along * glm::dot(across, along))});
    }
    return stations;
}

/// Round the corners, with a point at least this often on the straights.
std::vector<Station> stations_round(const std::vector<Vec3>& corners, const Station& first, float max_step) {
    std::vector<Vec3> points{first.position};
    for (const Vec3 point : bent(corners, 30)) {
        const Vec3 last = points.back();
        const float parts = std::ceil(glm::distance(point, last) / max_step);
        for (int part = 1; part <= parts; ++part) points.push_back(glm::mix(last, point, part / parts));
    }
    return stations_along(points, first);
}

Pose pose_of(const Station& station) {
    return facing(station.position, glm::cross(station.along, station.across), station.across);
}

/// The wires, and a comb at every few stations.
void add_bundle(PartModeller& model, const Pins& pins, std::span<const Station> stations) {
    constexpr std::size_t comb_spacing = 9;
    const Outline section = circle(strand_pitch * 0.58f, 4);
    std::vector<primitives::Ring> rings(stations.size(), primitives::Ring(section.size()));
    for (int wire = 0; wire < pins.blocks * pins.columns * pins.rows; ++wire) {
        const int column = wire / pins.rows;
        const int within = column % pins.columns;
        const Vec2 offset(pins.offset_of(column), (wire % pins.rows - (pins.rows - 1) / 2.0f) * strand_pitch);
        for (std::size_t index = 0; const auto& [position, along, across] : stations) {
            const Vec3 up = glm::cross(along, across);
            for (std::size_t corner = 0; const Vec2 point : section)
                rings[index][corner++] = position + across * (point.x + offset.x) + up * (point.y + offset.y);
            ++index;
        }
        const bool is_striped = std::min(within, pins.columns - 1 - within) % 3 == 1;
        model.add(is_striped ? sleeve.coloured(anodised.colour) : sleeve, primitives::loft(rings)).crease_degrees = 100;
    }
    for (std::size_t index = comb_spacing - 3; index + 6 < stations.size(); index += comb_spacing)
        model.box(plastic, pins.width(), pins.rows * strand_pitch + 2.4f, 3, 0).pose(pose_of(stations[index]));
}

/// Its face is at z = 0, and its pins go on toward +Z. Those of a single row are one flat blade.
void add_plug(PartModeller& plug, const Pins& pins, const PlugStyle& style) {
    const float half = pins.rows * strand_pitch / 2 + 1.2f;
    const float x = pins.offset_of(0) - strand_pitch / 2;
    const float width = pins.columns * strand_pitch;
    const float split = x + style.split * strand_pitch;
    const auto in_each_block = [&](Shape& shape) -> Shape& { return shape.repeat(pins.blocks, pins.pitch(), 0, 0); };
    in_each_block(plug.slab(plastic, x - 1.2f, x + width + 1.2f, -half, half, -plug_length, 0, 0.8f));
    in_each_block(
        plug.slab(paint.coloured(style.latch), x + 0.5f, split - 0.5f, -half - 1.4f, half + 1.4f, -7, -1, 0.6f));
    in_each_block(plug.slab(pale_steel, split - 0.3f, split + 0.3f, -half - 0.1f, half + 0.1f, -8, 0.1f));
    for (const float side : {-1.0f, 1.0f}) {
        plug.text(style.marking, 4.5f, width - 1,
                  facing({x + width / 2, (half + 0.15f) * side, -11.5f}, y_axis * side, x_axis * side), paper);
    }
    if (pins.rows == 1) {
        plug.slab(gold, x, -x, -0.7f, 0.7f, 0, 4);
        return;
    }
    in_each_block(plug.slab(pale_plastic, x + 0.4f, x + 3, -3, -0.4f, 0, 7))
        .repeat(pins.columns, strand_pitch, 0, 0)
        .repeat(2, 0, strand_pitch, 0);
}

}  // namespace

Cable::Cable(const Layout& at, Lead lead) : pins_(at.pins[lead]), roll_(lead == CpuLead ? -1 : 1) {
    Route route = route_of(at, lead);
    hanging_ = route.hanging;
    const std::vector<Station> trunk = stations_round(route.trunk, {route.trunk.front(), z_axis, x_axis}, 1000);
    route.tail.insert(route.tail.begin(), route.trunk.back());
    route_ = stations_round(route.tail, trunk.back(), 36);

    PartModeller plug;
    add_plug(plug, pins_, plug_styles[lead]);
    plug_ = finish(plug);
    PartModeller model;
    add_bundle(model, pins_, trunk);
    model.box(plastic, pins_.width(), 9, 11, 0.8f).at(0, 0, 5.5f).pose(pose_of(trunk.front()));
    trunk_ = finish(model);
}

Pieces Cable::reaching(Vec3 tip, Vec3 sway) const {
    const Station& root = route_.front();
    const float slack = glm::smoothstep(0.0f, glm::distance(hanging_, connector()), glm::distance(tip, connector()));
    const float reach = glm::distance(root.position, tip);
    const Vec3 elbow = root.position + root.along * (0.55f * reach);
    std::vector<Vec3> points;
    for (const Station& station : route_) {
        const float out = static_cast<float>(points.size()) / (route_.size() - 1);
        const Vec3 routed = station.position + (tip - connector()) * glm::smoothstep(0.0f, 0.8f, out);
        const Vec3 free = glm::mix(glm::mix(root.position, elbow, out), glm::mix(elbow, tip, out), out);
        // Level at both ends, so that it kinks neither at the trunk nor at the plug.
        const float belly = 16 * out * out * (1 - out) * (1 - out);
        points.push_back(glm::mix(routed, free + belly * (sway - y_axis * (0.05f * reach)), slack));
    }
    // The wires end at the back of the plug, which is rigid.
    while (points.size() > 2 && glm::distance(points.back(), tip) < plug_length) points.pop_back();
    const Vec3 along = glm::normalize(tip - points.back());
    points.push_back(tip - along * (plug_length - 2));
    points.push_back(tip - along);
    const std::vector<Station> stations = stations_along(points, root, roll_ * slack * 4 / points.size());

    PartModeller tail;
    add_bundle(tail, pins_, stations);
    return {{trunk_}, {finish(tail)}, {plug_, {tip * units_per_mm, pose_of(stations.back()).rotation}}};
}

}  // namespace yard::pc::machine
