#include "games/pc/view/power/effects.h"

namespace yard::pc {

Effects::Effects(const BenchViewState& state) : machine_(state), airflow_(state) {
    advance(state, {}, state.paste, 0, true);
}

bool Effects::advance(const BenchViewState& state, const Hold& hold, float paste, float elapsed_s,
                      bool reduced_motion) {
    faults_ = state.faults;
    const float tenths = is_in(faults_, NoPaste) ? 0 : paste;
    bool has_changed = std::exchange(paste_tenths_, tenths) != tenths;
    has_changed |= machine_.advance(state, elapsed_s, reduced_motion);
    has_changed |= dirt_.advance(state, hold, reduced_motion ? 10 : elapsed_s);
    has_changed |= airflow_.advance(state, elapsed_s, reduced_motion);
    return has_changed;
}

void Effects::dress(Part part, const Pose& placement, std::span<const Model::Piece> pieces, std::span<Node> nodes) {
    placements_[part] = placement;
    dressed_ |= bit(part);
    machine_.animate(part, pieces, nodes);
    dirt_.add_dust(part, nodes, sprites_);
    // A fan's first piece is its frame.
    if (is_fan(part)) airflow_.add(part, nodes.front().pose, sprites_);
    if (part == FanFront) dirt_.add_snag(nodes_, nodes.front().pose);
}

void Effects::add(std::vector<Node>& nodes, std::vector<Sprite>& sprites, const Fixings& fixings, const Pose& monitor) {
    monitor_.show(machine_);
    monitor_.add(nodes, monitor);
    if (is_in(dressed_, Board)) machine_.add_debug_light(nodes, sprites, fixings, placements_[Board]);
    if (is_in(dressed_, Processor)) {
        const Pose lid = placements_[Processor] * Pose{fixings.cpu_lid};
        const float gap = glm::distance(lid.position, placements_[CpuCooler].to_world(fixings.cpu_lid));
        const float spread = is_in(dressed_, CpuCooler) ? Paste::spread_under(gap) : 0;
        paste_.add(nodes, {paste_tenths_, spread, fixings.lid_width, is_in(faults_, DriedPaste)}, lid);
    }
    nodes.insert(nodes.end(), nodes_.begin(), nodes_.end());
    sprites.insert(sprites.end(), sprites_.begin(), sprites_.end());
    nodes_.clear();
    sprites_.clear();
    dressed_ = 0;
}

}  // namespace yard::pc
