#include "games/pc/view/machine/machine.h"

#include "games/pc/view/machine/builders.h"

namespace yard::pc {

Model build_machine(const Picks& picks) {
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
    pieces_of(Cables) = build_cables(at);

    const Pieces stick = build_stick(at);
    for (int slot = 0; slot < 4; ++slot) {
        Pieces& pieces = pieces_of(Ram1 + slot) = stick;
        for (Model::Piece& piece : pieces) piece.pose = placed({0, 0, at.stick_z(slot)}) * piece.pose;
    }

    const FanUnit fan(at.fan_size, 25);
    const auto fit_fan = [&](Part part, Vec3 position, float delay_s, const Material& light) {
        fan.add(pieces_of(part), placed(position), delay_s);
        fan.add_rings(pieces_of(part), placed(position), picks.fan().has_rgb ? light : gunmetal);
    };
    fit_fan(FanRear, at.rear_fan, 0, pink_light);
    fit_fan(FanFront, at.front_fan, 0.25f, cyan_light);
    return model;
}

}  // namespace yard::pc
