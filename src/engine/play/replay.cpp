#include "engine/play/replay.h"

#include <array>
#include <cmath>

#include "engine/core/bytes.h"
#include "engine/core/checksum.h"
#include "engine/core/text.h"

namespace yard {
namespace {

constexpr std::string_view magic = "TYRP";
constexpr std::uint32_t format_version = 1;

/// A position in millimetres and a quaternion in 4096ths. The file holds the changes, which are small.
using WholePose = std::array<std::int64_t, 7>;
constexpr float position_units = 1000;
constexpr float rotation_units = 4096;
/// Beyond any map, yet small enough that the difference of two positions can be encoded again.
constexpr std::int64_t max_units = 1'000'000'000;

void write_track(ByteWriter& file, const std::vector<Pose>& track) {
    file.varint(track.size());
    WholePose last{};
    for (const Pose& pose : track) {
        for (int part = 0; part < 7; ++part) {
            const float value =
                part < 3 ? pose.position[part] * position_units : pose.rotation[part - 3] * rotation_units;
            const auto whole = static_cast<std::int64_t>(std::round(value));
            file.signed_varint(whole - std::exchange(last[part], whole));
        }
    }
}

std::vector<Pose> read_track(ByteReader& file) {
    std::vector<Pose> track(file.varint(Replay::max_steps / Replay::steps_per_pose));
    WholePose last{};
    for (Pose& pose : track) {
        for (std::int64_t& part : last) part = std::clamp(part + file.signed_varint(), -max_units, max_units);
        for (int part = 0; part < 3; ++part) pose.position[part] = last[part] / position_units;
        for (int part = 0; part < 4; ++part) pose.rotation[part] = last[part + 3] / rotation_units;
        pose.rotation = glm::normalize(pose.rotation);
    }
    return track;
}

}  // namespace

void Replay::record(std::uint32_t input, const Pose& player) {
    if (outcome.steps++ % steps_per_pose == 0) track.push_back(player);
    if (inputs.empty() || inputs.back().input != input) inputs.push_back({.input = input});
    ++inputs.back().steps;
}

Pose Replay::pose_at(float step) const {
    const float place = std::clamp(step / steps_per_pose, 0.0f, static_cast<float>(track.size() - 1));
    const auto before = static_cast<std::size_t>(place);
    return interpolate(track[before], track[std::min(before + 1, track.size() - 1)], place - before);
}

Replay Replay::as_ghost(std::vector<Pose> poses) const {
    Replay ghost{game, simulation_version, map_fingerprint, {}, outcome, std::move(poses)};
    ghost.outcome.steps = 0;
    return ghost;
}

std::string encode(const Replay& replay) {
    ByteWriter file;
    file.raw(magic);
    file.varint(format_version);
    file.text(replay.game);
    file.varint(replay.simulation_version);
    file.u64(replay.map_fingerprint);
    file.varint(replay.outcome.won ? 1 : 0);
    file.varint(replay.outcome.score);
    file.varint(replay.outcome.faults);
    file.u64(replay.outcome.state_hash);
    file.varint(replay.inputs.size());
    for (const Replay::Hold& hold : replay.inputs) {
        file.varint(hold.input);
        file.varint(hold.steps);
    }
    write_track(file, replay.track);
    return with_checksum(file.bytes());
}

bool looks_like_replay(std::string_view bytes) { return bytes.starts_with(magic); }

Result<Replay> decode_replay(std::string_view bytes) {
    static_assert(Replay::max_bytes == 8'000'000);
    if (bytes.size() > Replay::max_bytes) return failure("The replay is larger than the limit of 8,000,000 bytes.");
    ByteReader file(bytes);
    if (file.raw(magic.size()) != magic) return failure("The file is not a Tinkeryard replay.");
    if (const std::uint32_t version = file.varint(); file.ok() && version != format_version) {
        return failure(
            printed("The replay is in format %u, and this release reads format %u.", version, format_version));
    }

    Replay replay{.game = std::string(file.text()), .simulation_version = file.varint(), .map_fingerprint = file.u64()};
    replay.outcome = {.won = file.flag(), .score = file.varint(), .faults = file.varint(), .state_hash = file.u64()};
    replay.inputs.resize(file.varint(Replay::max_steps));
    std::uint64_t steps = 0;
    for (Replay::Hold& hold : replay.inputs) {
        hold = {.input = file.varint(), .steps = file.varint()};
        steps += hold.steps;
    }
    replay.track = read_track(file);
    if (!file.ok() || file.remaining() != checksum_bytes || !without_checksum(bytes)) {
        return failure("The replay is damaged or cut short.");
    }
    if (steps > Replay::max_steps) return failure("The replay is longer than the limit of two hours.");
    replay.outcome.steps = steps;
    return replay;
}

}  // namespace yard
