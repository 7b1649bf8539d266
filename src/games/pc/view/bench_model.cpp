#include "games/pc/view/bench_model.h"

#include "games/pc/view/machine/machine.h"

namespace yard::pc {
namespace {

exhibit::Sidecar one_part_a_node() {
    exhibit::Sidecar sidecar;
    for (const PartFacts& part : part_facts) sidecar.parts.emplace_back().nodes.emplace_back(part.id);
    return sidecar;
}

}  // namespace

BenchModel::BenchModel(const Picks& picks)
    : machine(build_bare_machine(picks), one_part_a_node()), fixings(build_fixings(picks)) {
    odd_stick.pieces = build_odd_stick(picks);
}

Bounds BenchModel::box(std::size_t part, const Pose& placement) const {
    return bounds_of_box(box(part).size(), placement * Pose{box(part).centre()});
}

std::span<const Screw> BenchModel::screws(Part part) const {
    return {std::ranges::find(fixings.screws, part, &Screw::holds), static_cast<std::size_t>(part_facts[part].screws)};
}

Vec3 BenchModel::lever_handle(float share) const {
    return fixings.hinges.front().swing(share).to_world(fixings.lever_handle);
}

Vec3 way_out(std::size_t part) {
    if (rides_on_board(part)) return x_axis * -0.25f;
    switch (part) {
        case PanelLeft: return x_axis * -0.6f;
        case PanelRight:
        case SataDrive: return x_axis * 0.6f;
        case PanelFront: return z_axis * 0.6f;
        case CpuCooler:
        case Card: return x_axis * -0.9f;
        default: return x_axis * -1.5f;
    }
}

Bounds at_least(const Bounds& box, float size) {
    const Vec3 half = glm::max(box.size(), size) / 2.0f;
    return {box.centre() - half, box.centre() + half};
}

}  // namespace yard::pc
