// work.h: the one piece of work that the bench attends to. It decides the shot, the marker and the part brought near.
#pragma once

#include "games/pc/sim/bench_view_state.h"

namespace yard::pc {

/// From Lever on they are fine work, which is seen close up.
enum class Task : std::uint8_t { Survey, Inspect, Place, PowerOn, Watch, Lever, Align, Paste, Fasten, Plug };

struct Work {
    Task task = Task::Survey;
    Part part = CaseFrame;
    Lead lead = BoardLead;  ///< For Plug.

    bool operator==(const Work&) const = default;

    [[nodiscard]] bool is_fine() const { return task >= Task::Lever; }
};

/// What the player has shown an interest in. It counts where there is no set course.
class Attention {
public:
    void follow(const BenchViewState& before, const BenchViewState& after);
    /// With no part, the whole bench.
    void turn_to(std::optional<Part> part, std::optional<Lead> lead = std::nullopt);
    /// The work stays on too little paste until the player turns away from it, and comes back if they do.
    void leave_thin_paste(bool does) { leaves_thin_paste_ = does; }

    [[nodiscard]] Work work_in(const BenchViewState& state) const;

private:
    [[nodiscard]] std::optional<Part> subject_in(const BenchViewState& state) const;

    std::optional<Part> touched_;
    std::optional<Lead> lead_;
    bool watches_run_ = true;
    bool leaves_thin_paste_ = false;
};

/// What is loose in a machine that came in for service is a fault, which the player has to find.
[[nodiscard]] inline bool is_in_service(const BenchViewState& state) { return state.removable != 0; }
[[nodiscard]] inline bool is_closed(const BenchViewState& state) { return (PartSet(state.fitted) & all_panels).any(); }
/// A CPU that is held waits over its socket, to be turned.
[[nodiscard]] inline bool is_cpu_over_socket(const BenchViewState& state) {
    return state.held == Processor && is_in(state.open, Processor) && !is_closed(state);
}
[[nodiscard]] inline bool is_reversed(const BenchViewState& state, std::size_t part) {
    if (part == FanFront) return state.is_front_flipped;
    return part == FanRear && (state.is_rear_flipped || state.is_rear_fan_unturned);
}

}  // namespace yard::pc
