#include "games/park/sim/ghost.h"

#include "core/bytes.h"
#include "core/text.h"
#include "games/park/sim/attempt.h"
#include "maps/map_file.h"

namespace yard::park {
namespace {

constexpr std::uint32_t package_version = 1;

}  // namespace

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
    Replay ghost{run.game, run.simulation_version, run.map_fingerprint, {}, run.outcome};
    ghost.outcome.steps = 0;
    const std::size_t end = run.track.size() * Replay::steps_per_pose;
    for (std::size_t step = std::min<std::size_t>(steps_waited(run), end - 1); step < end;
         step += Replay::steps_per_pose) {
        ghost.track.push_back(run.pose_at(step));
    }
    return ghost;
}

Result<Replay> load_ghost(const Course& course, std::string_view bytes) {
    const Result<Replay> run = decode_replay(bytes);
    if (!run) return run;
    if (const Result<void> belongs = check_belongs(course, *run); !belongs) return failure(belongs.error());
    if (!run->outcome.won || run->track.empty() || run->outcome.score > max_score)
        return failure("The run did not park.");
    return ghost_of(*run);
}

std::string pack(const Package& package) {
    ByteWriter writer;
    writer.varint(package_version);
    writer.text(package.map);
    writer.text(package.ghost);
    return writer.bytes();
}

std::string pack(const Course& course, const Replay& run) {
    return pack({maps::write_map(course.map, maps::Spacing::Compact), run.outcome.won ? encode(ghost_of(run)) : ""});
}

Result<Package> unpack(std::string_view bytes) {
    static_assert(Package::max_bytes == 3'000'000);
    if (bytes.size() > Package::max_bytes) return failure("It unpacks to more than the limit of 3,000,000 bytes.");
    ByteReader reader(bytes);
    if (const std::uint32_t version = reader.varint(); reader.ok() && version != package_version) {
        return failure(printed("It is in format %u, and this release reads format %u.", version, package_version));
    }
    Package package{std::string(reader.text()), std::string(reader.text())};
    if (!reader.ok() || reader.remaining() > 0) return failure("It is damaged or cut short.");
    return package;
}

}  // namespace yard::park
