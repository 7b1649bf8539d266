#include "games/pc/view/power/running_machine.h"

#include "engine/core/angles.h"
#include "engine/geometry/modeller.h"

namespace yard::pc {
namespace {

constexpr float whole_run_s = 60;
constexpr float full_spin_rate = 26;
constexpr float fan_inertia_rate = 3;
constexpr float stopped_speed = 0.004f;
constexpr float lights_up_s = 0.8f;
constexpr float lights_out_s = 0.15f;
constexpr float worn_tilt = 0.09f;
/// Whoever is looking for a fault needs to see, so the room stays brighter and the coloured lights fainter.
constexpr float faulty_dimming = 0.4f;
/// By DebugLight, as on real boards.
constexpr std::array<Colour, 4> debug_colours{0xff2010, 0xff8a00, 0xffffff, 0x20ff50};

}  // namespace

RunningMachine::RunningMachine(const BenchViewState& state) {
    Modeller lamp;
    lamp.box({.glow = 1, .tinted = true}, 0.03f, 0.046f, 0.046f, 0.005f);
    debug_light_ = lamp.finish();
    advance(state, 0, true);
}

void RunningMachine::follow_button(const BenchViewState& state) {
    starts_ = state.starts;
    seconds_ = 0;
    sequence_.reset();
    activity_ = {};
    if (starts_ > 0) full_dimming_ = sequence_.emplace(state.condition()).symptom().empty() ? 1 : faulty_dimming;
}

bool RunningMachine::advance(const BenchViewState& state, float elapsed_s, bool reduced_motion) {
    if (state.starts != starts_) follow_button(state);
    has_worn_fan_ = is_in(state.faults, WornFan);
    bool has_changed = !activity_.is_over;
    if (has_changed) {
        seconds_ += reduced_motion ? whole_run_s : elapsed_s;
        activity_ = sequence_ ? sequence_->at(seconds_) : Activity{.is_over = true};
    }

    const float fade = reduced_motion ? 1 : elapsed_s / (activity_.has_power ? lights_up_s : lights_out_s);
    const float light = move_toward(light_, activity_.has_power ? 1 : 0, fade);
    has_changed |= std::exchange(light_, light) != light;
    for (std::size_t fan = 0; fan < parts_with_fans.size(); ++fan) {
        Rotor& rotor = rotors_[parts_with_fans[fan]];
        const float goal = activity_.fans[fan];
        rotor.speed += (goal - rotor.speed) * ease_share(fan_inertia_rate, elapsed_s);
        if (reduced_motion || rotor.speed + goal < stopped_speed) rotor.speed = 0;
        rotor.angle = wrapped(rotor.angle + rotor.speed * full_spin_rate * elapsed_s);
        has_changed |= rotor.speed > 0;
    }
    return has_changed;
}

void RunningMachine::animate(Part part, std::span<const Model::Piece> pieces, std::span<Node> nodes) const {
    const float tilt = part == FanRear && has_worn_fan_ ? worn_tilt : 0;
    const Quat turn = rotation_about(z_axis, rotors_[part].angle) * rotation_about(y_axis, tilt);
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        Node& node = nodes[index];
        if (pieces[index].spin != 0) node.pose.rotation *= turn;
        if (pieces[index].rgb == 0) continue;
        node.brightness = pieces[index].rgb * dimming();
        node.overlay = {.colour = 0xc9ccd4, .albedo_mix = 0.94f * (1 - light_)};
    }
}

void RunningMachine::add_debug_light(std::vector<Node>& nodes, std::vector<Sprite>& sprites, const Fixings& fixings,
                                     const Pose& board) const {
    if (activity_.light == DebugLight::None) return;
    const std::size_t index = std::to_underlying(activity_.light);
    const Pose pose = board * Pose{fixings.debug_lights[index]};
    const Colour colour = debug_colours[index];
    nodes.push_back({.mesh = debug_light_, .pose = pose, .tint = colour, .casts_shadow = false, .brightness = 0.4f});
    // A halo, so that it is noticed from across the desk.
    sprites.push_back({.centre = pose.position, .across = x_axis * 0.12f, .colour = colour, .glow = 0.5f});
}

}  // namespace yard::pc
