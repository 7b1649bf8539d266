#include "engine/play/replay.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace yard {
namespace {

using testing::HasSubstr;

Replay any_replay() {
    Replay replay{.game = "park",
                  .simulation_version = *rc::gen::arbitrary<std::uint32_t>(),
                  .map_fingerprint = *rc::gen::arbitrary<std::uint64_t>(),
                  .outcome = {.won = *rc::gen::arbitrary<bool>(), .score = *rc::gen::arbitrary<std::uint32_t>()}};
    for (const auto input : *rc::gen::arbitrary<std::vector<std::uint32_t>>()) {
        const Pose pose{Vec3(input % 5000, 1, -3) * 0.377f, rotation_about(y_axis, input % 7)};
        for (std::uint32_t step = 0; step <= input % 20; ++step) replay.record(input, pose);
    }
    return replay;
}

TEST(Replay, KeepsItsInputsExactlyAndItsTrackToTheMillimetre) {
    EXPECT_TRUE(rc::check([] {
        const Replay replay = any_replay();
        const Replay read = decode_replay(encode(replay)).value();
        RC_ASSERT(read.inputs == replay.inputs && read.outcome == replay.outcome);
        RC_ASSERT(read.map_fingerprint == replay.map_fingerprint &&
                  read.simulation_version == replay.simulation_version);
        RC_ASSERT(std::ranges::equal(read.track, replay.track, [](const Pose& a, const Pose& b) {
            return glm::distance(a.to_world(z_axis), b.to_world(z_axis)) < 0.002f;
        }));
    }));
}

TEST(Replay, AnyChangedByteOrMissingEndIsNoticed) {
    EXPECT_TRUE(rc::check([] {
        std::string bytes = encode(any_replay());
        const auto at = *rc::gen::inRange<std::size_t>(0, bytes.size());
        RC_ASSERT(!decode_replay(bytes.substr(0, at)));
        bytes[at] = static_cast<char>(bytes[at] + *rc::gen::inRange(1, 256));
        RC_ASSERT(!decode_replay(bytes));
    }));
}

TEST(Replay, ARefusalNamesItsCause) {
    EXPECT_THAT(decode_replay("{}").error(), HasSubstr("not a Tinkeryard replay"));
    EXPECT_THAT(decode_replay("TYRP\x02").error(), HasSubstr("format 2"));
    EXPECT_THAT(decode_replay(std::string(Replay::max_bytes + 1, 'x')).error(), HasSubstr("8,000,000"));
    EXPECT_THAT(decode_replay(encode({.inputs = {{0, UINT32_MAX}, {1, 2}}})).error(), HasSubstr("two hours"));
}

}  // namespace
}  // namespace yard
