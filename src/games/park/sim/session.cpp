#include "games/park/sim/session.h"

#include "games/park/sim/ghost.h"

namespace yard::park {

Session::Session(std::shared_ptr<const Course> course)
    : course_(std::move(course)),
      attempt_(std::make_unique<Attempt>(*course_)),
      previous_props_(course_->layout.props.size()) {
    remember_poses();
}

Session::Session(std::shared_ptr<const Course> course, const Replay& script) : Session(std::move(course)) {
    script_.emplace(script.inputs.rbegin(), script.inputs.rend());
    play();
    for (std::uint32_t waiting = steps_waited(script); waiting > steps_per_second; --waiting) step({});
    remember_poses();
}

Phase Session::phase() const {
    const Ending ending = attempt_->state().ending;
    if (ending != Ending::None) return ending == Ending::Parked ? Phase::Parked : Phase::TimedOut;
    if (clock_.state() == PlayState::Briefing) return Phase::Briefing;
    return clock_.state() == PlayState::Playing ? Phase::Playing : Phase::Paused;
}

void Session::restart() {
    attempt_.reset();  // First, so that two worlds are never held at once.
    attempt_ = std::make_unique<Attempt>(*course_);
    clock_.restart();
    new_impacts_.clear();
    remember_poses();
}

int Session::advance(double elapsed_s, Input input) {
    new_impacts_.clear();
    if (phase() != Phase::Playing) return 0;
    // A car left waiting would outgrow its replay. It has not moved, so starting again changes nothing.
    if (!attempt_->state().clock_started && attempt_->steps_taken() > Replay::max_steps / 4) restart();

    return clock_.run(elapsed_s, !script_, [this] { remember_poses(); }, [&] { step(input); });
}

void Session::step(Input input) {
    if (script_) {
        while (!script_->empty() && script_->back().steps == 0) script_->pop_back();
        if (script_->empty()) {
            pause();
            return;
        }
        --script_->back().steps;
        input = Input::unpacked(script_->back().input);
    }
    input_ = input;
    for (const Collision& impact : attempt_->step(input)) new_impacts_.push_back(impact);
}

Pose Session::car_pose() const { return interpolate(previous_car_, attempt_->world().car_pose(), clock_.blend()); }

Pose Session::prop_pose(std::size_t prop) const {
    return interpolate(previous_props_[prop], attempt_->world().prop_pose(prop), clock_.blend());
}

void Session::remember_poses() {
    previous_car_ = attempt_->world().car_pose();
    for (std::size_t prop = 0; Pose & pose : previous_props_) pose = attempt_->world().prop_pose(prop++);
}

}  // namespace yard::park
