#include "games/rod/sim/session.h"

#include <utility>

namespace yard::rod {

Garage& Session::edit_garage() {
    leave_lap();
    return garage_;
}

bool Session::click(const Pointer& pointer) {
    if (lap_ || !garage_.click(pointer)) return false;
    leave_lap();
    return true;
}

void Session::start_lap() {
    if (!garage_.assembly().is_gate_open()) return;
    car_before_ = Lap::car_on_the_grid();
    edit_garage().put_back();
    garage_.park(car_before_.place, car_before_.heading);
    lap_.emplace(garage_.build());
}

void Session::leave_lap() {
    lap_.reset();
    result_.reset();
}

void Session::cancel() {
    if (garage_.assembly().carried()) return edit_garage().put_back();
    leave_lap();
}

bool Session::interrupt() {
    if (lap_) clock_.pause();
    return lap_.has_value();
}

void Session::set_shared(bool is_shared) {
    leave_lap();
    is_shared_ = is_shared;
    shared_best_.reset();
}

int Session::advance(double elapsed_s, Input input) {
    impact_mps_ = 0;
    return clock_.run(elapsed_s, lap_.has_value(), [] {}, [&] { step(input); });
}

void Session::step(Input input) {
    if (lap_ && lap_->countdown() > 0) input = {};
    car_before_ = garage_.car();
    impact_mps_ = std::max(impact_mps_, garage_.step(input));
    if (!lap_) return;
    lap_->record(input, car_before_, garage_.car());
    const Run& run = lap_->run();
    if (lap_->is_finished()) {
        finish(run);
        lap_.reset();
    } else if (run.replay.outcome.steps >= Lap::max_steps) {
        lap_.reset();
    }
}

void Session::finish(const Run& run) {
    std::optional<Run>& kept = is_shared_ ? shared_best_ : own_best_;
    const std::optional<float> before = kept && kept->is_current() ? std::optional(kept->seconds()) : std::nullopt;
    result_ = {run.seconds(), before, keep_best(kept, run, &Run::outranks) != RecordChange::None};
}

Pose Session::car_pose() const {
    const Car& car = garage_.car();
    return car.speed_mps == 0 ? car.pose() : interpolate(car_before_.pose(), car.pose(), clock_.blend());
}

std::optional<Pose> Session::rival_pose() const {
    const std::optional<Run>& rival = best();
    if (!lap_ || !rival) return std::nullopt;
    const std::uint32_t steps = lap_->run().replay.outcome.steps;
    if (steps > rival->replay.outcome.steps) return std::nullopt;
    return rival->replay.pose_at(steps + clock_.blend() - 1);
}

}  // namespace yard::rod
