#include "games/pc/view/machine/machine.h"

#include "games/pc/view/machine/builders.h"
#include "games/pc/view/machine/cable.h"
#include "games/pc/view/machine/fixings.h"

namespace yard::pc {
namespace {

void append(Mesh& whole, const Mesh& piece, const Pose& pose = {}, float scale = 1) {
    for (const std::uint32_t index : piece.indices) whole.indices.push_back(whole.vertices.size() + index);
    for (Vertex vertex : piece.vertices) {
        const Vec3 normal = pose.rotation * Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]);
        for (int axis = 0; axis < 3; ++axis) vertex.normal[axis] = static_cast<std::int16_t>(normal[axis]);
        vertex.position = pose.to_world(vertex.position * scale);
        whole.vertices.push_back(vertex);
        whole.bounds.include(vertex.position);
    }
}

}  // namespace

Model build_bare_machine(const Picks& picks) {
    using namespace machine;
    const Layout at{picks};
    Model model;
    for (const PartFacts& facts : part_facts) model.nodes.push_back({facts.id});
    const auto pieces_of = [&](std::size_t part) -> Pieces& { return model.nodes[part].pieces; };

    pieces_of(CaseFrame) = build_frame(at);
    pieces_of(PanelLeft) = build_glass_panel(at);
    pieces_of(PanelRight) = build_steel_panel(at);
    pieces_of(PanelFront) = build_front_panel(at);
    pieces_of(Board) = build_board(at);
    pieces_of(Processor) = build_cpu(at);
    pieces_of(CpuCooler) = build_cooler(at);
    pieces_of(Card) = build_card(at);
    pieces_of(Supply) = build_supply(at);
    pieces_of(NvmeDrive) = build_nvme(at);
    pieces_of(SataDrive) = build_drive(at);

    Pieces stick = build_stick(at);
    repaint(stick, picks, Kind::Ram);
    for (int slot = 0; slot < 4; ++slot) {
        Pieces& pieces = pieces_of(Ram1 + slot) = stick;
        for (Model::Piece& piece : pieces) piece.pose = placed({0, 0, at.stick_z(slot)}) * piece.pose;
    }

    // Lights cast no shadows, so each fan has one that fills the case, and a spot for what leaves it for the desk.
    const auto fan = [&](const Material& light) {
        return FanUnit(picks.fan().name, at.fan_size, 25, picks.fan().has_rgb ? light : gunmetal);
    };
    fan(pink_light)
        .add(pieces_of(FanRear), placed(at.rear_fan), 0,
             {{.position = {-40, 0, 70}, .strength = 5, .range_m = 380},
              {.position = {-70, -20, 80},
               .strength = 8,
               .range_m = 720,
               .direction = {-0.7f, -1, 0.3f},
               .cone_degrees = 72}});
    fan(cyan_light)
        .add(pieces_of(FanFront), placed(at.front_fan), 0.25f,
             {{.position = {-20, -30, -65}, .strength = 4, .range_m = 400},
              {.position = {-20, 0, 10},
               .strength = 6,
               .range_m = 680,
               .direction = {-0.3f, -1, 0.35f},
               .cone_degrees = 72}});
    for (std::size_t part = 0; part < part_count; ++part) {
        if (!is_stick(part)) repaint(pieces_of(part), picks, part_facts[part].kind);
    }
    return model;
}

std::vector<Model::Piece> build_odd_stick(const Picks& picks) {
    using namespace machine;
    Picks other = picks;
    for (std::size_t kit = 0; other.ram().ddr == picks.ram().ddr; ++kit) other = picks.with(Kind::Ram, kit);
    const Layout at{other};
    Pieces stick = build_stick(at);
    repaint(stick, other, Kind::Ram);
    for (Model::Piece& piece : stick) piece.pose = placed({0, 0, at.stick_z(0)}) * piece.pose;
    return stick;
}

Model build_machine(const Picks& picks) {
    // Nothing moves here, so a part's fixings are one mesh: a single draw, from which distance can drop them.
    std::array<Mesh, part_count> extras;
    const Fixings fixings = build_fixings(picks);
    for (const Hinge& hinge : fixings.hinges) append(extras[Board], *hinge.mesh);
    for (const Screw& screw : fixings.screws) append(extras[screw.holds], *fixings.screw, screw.pose, screw.scale);
    for (const Lead lead : all_leads) {
        const machine::Cable cable({picks}, lead);
        for (const Model::Piece& piece : cable.reaching(cable.connector()))
            append(extras[Cables], *piece.mesh, piece.pose);
    }
    Model model = build_bare_machine(picks);
    for (std::size_t part = 0; part < part_count; ++part) {
        if (!extras[part].indices.empty())
            model.nodes[part].pieces.push_back({std::make_shared<Mesh>(std::move(extras[part]))});
    }
    return model;
}

}  // namespace yard::pc
