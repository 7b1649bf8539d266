#include "games/pc/view/power/effects.h"

namespace yard::pc {
namespace {

constexpr float seating_s = 1.9f;
constexpr float cooler_fade_s = 0.4f;

}  // namespace

Effects::Effects(const BenchViewState& state) : machine_(state), airflow_(state) {
    advance(state, {}, state.paste, 0, true);
}

bool Effects::advance(const BenchViewState& state, const Hold& hold, float paste, float elapsed_s,
                      bool reduced_motion) {
    const float passed_s = reduced_motion ? 10 : elapsed_s;
    faults_ = state.faults;
    const float tenths = is_in(faults_, NoPaste) ? 0 : paste;
    bool has_changed = std::exchange(paste_tenths_, tenths) != tenths;
    // A player who is already at its screws has seen enough of the paste.
    const float step = hold.kind == Gesture::Screw && hold.part == CpuCooler ? 1 : passed_s / seating_s;
    const float seating = is_in(state.fitted, CpuCooler) ? std::min(seating_ + step, 1.0f) : 0;
    has_changed |= std::exchange(seating_, seating) != seating;
    // The cooler turns clear as it comes down, and while it is inspected, or it would hide the paste.
    const bool is_inspected = state.selected == CpuCooler && !is_in(faults_, Dust) && !is_in(state.loose, CpuCooler);
    const bool shows_paste = seating > 0 && (seating < 1 || is_inspected);
    const float solidity = move_toward(cooler_solidity_, shows_paste ? 0.2f : 1, passed_s / cooler_fade_s);
    has_changed |= std::exchange(cooler_solidity_, solidity) != solidity;
    has_changed |= machine_.advance(state, elapsed_s, reduced_motion);
    has_changed |= dirt_.advance(state, hold, passed_s);
    has_changed |= airflow_.advance(state, elapsed_s, reduced_motion);
    return has_changed;
}

void Effects::dress(Part part, const Pose& placement, std::span<const Model::Piece> pieces, std::span<Node> nodes) {
    machine_.animate(part, pieces, nodes);
    dirt_.add_dust(part, nodes, sprites_);
    // A fan's first piece is its frame.
    if (is_fan(part)) airflow_.add(part, nodes.front().pose, sprites_);
    if (part == FanFront) front_fan_ = nodes.front().pose;
    if (part == Board) board_ = placement;
    if (part == Processor) cpu_ = placement;
    if (part != CpuCooler) return;
    // Its fins are so many that each must be very faint.
    for (Node& node : nodes) node.opacity *= cooler_solidity_ * cooler_solidity_ * cooler_solidity_;
}

void Effects::add(std::vector<Node>& nodes, std::vector<Sprite>& sprites, const Fixings& fixings, const Pose& monitor,
                  Vec3 eye) {
    monitor_.show(machine_);
    monitor_.add(nodes, monitor, eye);
    if (board_) machine_.add_debug_light(nodes, sprites, fixings, *board_);
    if (front_fan_) dirt_.add_snag(nodes, front_fan_->position);
    if (cpu_) {
        const float spread = glm::smoothstep(0.35f, 0.75f, seating_);
        paste_.add(nodes, {paste_tenths_, spread, fixings.lid_width, is_in(faults_, DriedPaste)},
                   *cpu_ * Pose{fixings.cpu_lid});
    }
    for (const Sprite& sprite : sprites_) sprites.push_back(sprite);
    sprites_.clear();
    board_ = cpu_ = front_fan_ = std::nullopt;
}

}  // namespace yard::pc
