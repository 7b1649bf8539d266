#include "server/checker/likeness.h"

#include <functional>
#include <map>
#include <utility>

#include <gtest/gtest.h>

#include "engine/core/bytes.h"
#include "engine/core/random.h"
#include "games/park/solver/solver.h"
#include "support/driving.h"
#include "support/levels.h"

namespace yard::checker {
namespace {

using namespace test;

bool is_copy(const Replay& run, const Replay& original) {
    return repeats(shingles_of(driving_inputs(run)), signature_of(shingles_of(driving_inputs(original))));
}

Replay keyboard_run() { return Drive(level_map("courtyard.json")).play("courtyard").attempt.replay(); }

TEST(Likeness, SmallEditsDoNotDisguiseARun) {
    const Replay solvers = park::solve(park::Course(level_map("courtyard.json"))).value();
    const Replay rc_win = decode_replay(read_file(checkout / "tests/fixtures/rc/treasure.replay")).value();
    using Holds = std::vector<Replay::Hold>;
    const std::map<std::string, std::function<void(Holds&)>> edits{
        {"none", [](Holds&) {}},
        {"a wait before", [](Holds& holds) { holds.insert(holds.begin(), {{0, 50}, {brake.packed() + 9, 7}}); }},
        {"a wait after", [](Holds& holds) { holds.push_back({0, 500}); }},
        {"a wait within", [](Holds& holds) { holds.insert(holds.begin() + std::ssize(holds) / 2, {0, 1}); }},
        {"one hold longer", [](Holds& holds) { ++holds[holds.size() / 3].steps; }},
        {"another ending", [](Holds& holds) { holds.resize(holds.size() * 3 / 4); }},
        {"bits that nothing reads",
         [](Holds& holds) {
             for (std::uint32_t turn = 0; Replay::Hold & hold : holds) hold.input += ++turn << 17U;
         }},
        {"a hold for each step",
         [](Holds& holds) {
             for (const auto [input, steps] : std::exchange(holds, {})) holds.insert(holds.end(), steps, {input, 1});
         }},
        {"a long fidget before", [](Holds& holds) {
             for (std::uint32_t turn = 0; turn < 5'000; ++turn)
                 holds.insert(holds.begin(), {0x100 + turn % 100, 1 + turn / 100});
         }}};
    for (const Replay& original : {solvers, keyboard_run(), rc_win}) {
        for (const auto& [name, edit] : edits) {
            Replay copy = original;
            edit(copy.inputs);
            EXPECT_TRUE(is_copy(copy, original)) << name << ", of " << original.inputs.size() << " holds";
        }
    }
    EXPECT_FALSE(is_copy(keyboard_run(), solvers));
}

TEST(Likeness, PlayersWhoPressTheSameKeysWithinTwoFramesAreNotCopies) {
    Random random(1);
    std::vector<Replay> runs(40, keyboard_run());
    for (Replay& run : runs) {
        for (Replay::Hold& hold : run.inputs) hold.steps += 2 * random.below(5) - 4;
    }
    for (const Replay& run : runs) {
        for (const Replay& other : runs) EXPECT_EQ(is_copy(run, other), &run == &other);
    }
}

TEST(Likeness, ARunThatAnyoneMightDriveBelongsToNobody) {
    const Replay plain = Drive(open_ground()).hold(forward, 2).hold(forward_right, 1).hold(brake, 2).attempt.replay();
    EXPECT_FALSE(is_copy(plain, plain));
}

TEST(Likeness, StoredSignaturesKeepTheirMeaning) {
    EXPECT_EQ(to_hex(hash_bytes(signature_of(shingles_of(driving_inputs(keyboard_run()))))), "bce77767a892aea1");
    EXPECT_FALSE(repeats(shingles_of(driving_inputs(keyboard_run())), ""));
}

}  // namespace
}  // namespace yard::checker
