#include "games/park/sim/ghost.h"

#include "games/park/sim/attempt.h"
#include "kits/town/maps/map_file.h"

namespace yard::park {

std::uint32_t steps_waited(const Replay& run) {
    std::uint32_t steps = 0;
    for (const Replay::Hold& hold : run.inputs) {
        const Input input = Input::unpacked(hold.input);
        if (input.pedal != 0 && !input.brake) break;
        steps += hold.steps;
    }
    return steps;
}

Replay ghost_of(const Replay& run) {
    std::vector<Pose> poses;
    const std::size_t end = run.track.size() * Replay::steps_per_pose;
    for (std::size_t step = std::min<std::size_t>(steps_waited(run), end - 1); step < end;
         step += Replay::steps_per_pose) {
        poses.push_back(run.pose_at(step));
    }
    return run.as_ghost(std::move(poses));
}

Result<Replay> load_ghost(const Course& course, std::string_view bytes) {
    const Result<Replay> run = decode_replay(bytes);
    if (!run) return run;
    if (const Result<void> belongs = check_belongs(course, *run); !belongs) return failure(belongs.error());
    if (!has_parked(*run)) return failure("The run did not park.");
    return ghost_of(*run);
}

std::string pack(const Course& course, const Replay& run) {
    return maps::pack(
        {maps::write_map(course.map, maps::Spacing::Compact), run.outcome.won ? encode(ghost_of(run)) : ""});
}

}  // namespace yard::park
