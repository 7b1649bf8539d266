#include <gtest/gtest.h>

#include "games/rc/sim/runs.h"
#include "games/rc/sim/shop/shop.h"
#include "support/files.h"

namespace yard::rc {
namespace {

TEST(RcStoredRuns, OneThatCanBeSentOutranksAQuickerOneThatCannot) {
    const Replay valid = load_ghost(test::read_file(test::checkout / "tests/fixtures/rc/clock.replay")).value();
    const auto beats = [](const Replay& run, const Replay& kept) {
        return simulation.outranks(run, kept, fingerprint_of(shop().venue, Mode::Clock));
    };
    Replay quicker = valid;
    --quicker.outcome.steps;
    EXPECT_TRUE(beats(quicker, valid));
    EXPECT_FALSE(beats(valid, quicker));
    EXPECT_FALSE(beats(valid, valid));

    Replay other_version = quicker;
    ++other_version.simulation_version;
    Replay other_shop = quicker;
    ++other_shop.map_fingerprint;
    for (const Replay& foreign : {other_version, other_shop}) {
        EXPECT_TRUE(beats(valid, foreign));
        EXPECT_FALSE(beats(foreign, valid));
    }
}

}  // namespace
}  // namespace yard::rc
