// RC's tracks over HTTP: their boards and their library, with the real program as the checker.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "apps/serve/test_server.h"
#include "games/rc/track/track_file.h"
#include "support/runs.h"
#include "support/track_runs.h"

namespace yard::serve {
namespace {

using test::lap_of;
using test::shop_oval;
using test::track_package;

const std::string oval_runs = "/api/boards/runs?subject=rc/track/oval";
const std::string track_library = "/api/library?game=rc";

nlohmann::json json_in(const test::Reply& reply) { return nlohmann::json::parse(reply.body); }

auto answered(int status, const char* reason) {
    return testing::FieldsAre(status, testing::_, testing::HasSubstr(reason));
}

Replay rivals_lap(const rc::Track& track) { return rc::drive_test_lap(test::set_up(track)).run; }

TEST(TrackBoards, TheQuickerLapRanksFirstAndTheRivalsIsOnlyPar) {
    const TestServer host;
    Browser ann(host, "ann");
    Browser bob(host, "bob");
    const Replay quicker = lap_of(shop_oval(), 0.9f);
    EXPECT_EQ(json_in(ann.upload(oval_runs, encode(lap_of(shop_oval()))))["entry"]["rank"], 1);
    EXPECT_EQ(json_in(bob.upload(oval_runs, encode(quicker)))["entry"]["rank"], 1);
    EXPECT_THAT(ann.upload(oval_runs, encode(rivals_lap(shop_oval()))), answered(409, "rival's own run"));
    EXPECT_THAT(ann.upload(oval_runs, encode(lap_of(shop_oval(19)))), answered(422, "another track"));

    const nlohmann::json board = json_in(ann.get("/api/boards?subject=rc/track/oval"));
    EXPECT_EQ(board["entries"][0]["steps"], quicker.outcome.steps);
    EXPECT_EQ(board["par"]["steps"], rivals_lap(shop_oval()).outcome.steps);
    EXPECT_EQ(json_in(ann.get("/api/boards?subject=rc/clock"))["isParPending"], false);
}

TEST(TrackLibrary, ATrackIsPublishedWithItsLapAsTheAuthorsTimeAndRacedBesideParksMaps) {
    const TestServer host;
    Browser ann(host, "ann");
    Browser bob(host, "bob");
    rc::Track track = shop_oval();
    track.name = "<script>";
    const Replay lap = lap_of(track);
    ASSERT_EQ(ann.upload("/api/library", test::package_of(test::runway(), test::run_on_runway(test::runway()))).status,
              201);
    ASSERT_THAT(ann.upload(track_library, track_package(track, lap)), answered(201, R"("id":2)"));
    EXPECT_EQ(json_in(bob.get("/api/library"))["total"], 1);
    EXPECT_EQ(bob.get("/api/library/map?id=2").status, 404);
    EXPECT_EQ(bob.get("/api/library/link?id=1").status, 404);
    EXPECT_THAT(bob.get("/api/library/preview?game=rc&id=2").body,
                testing::AllOf(testing::HasSubstr("<path"), testing::Not(testing::HasSubstr("script"))));

    const rc::Track listed = rc::read_track(bob.get("/api/library/map?game=rc&id=2").body).value();
    EXPECT_EQ(listed.medals.value_or(rc::MedalTimes()).author, lap.outcome.steps * 100 / rc::steps_per_second);
    const Replay quicker = lap_of(listed, 0.9f);
    EXPECT_EQ(json_in(bob.upload("/api/boards/runs?subject=rc/library/2", encode(quicker)))["entry"]["rank"], 1);
    EXPECT_EQ(bob.upload("/api/boards/runs?subject=rc/library/1", encode(quicker)).status, 404);
    const nlohmann::json found = json_in(bob.get(track_library + "&q=script"));
    EXPECT_EQ(found["total"], 1);
    EXPECT_EQ(found["maps"][0]["best"], quicker.outcome.steps);

    track.name = "The same again";
    EXPECT_THAT(bob.upload(track_library, track_package(track, quicker)), answered(409, "already in the library"));
    EXPECT_EQ(ann.upload("/api/library/withdraw?game=rc&id=2", "").status, 200);
}

TEST(TrackLibrary, ATrackKeepsItsOwnMedalsAndTheRivalsLapOnlyProvesIt) {
    const TestServer host;
    Browser ann(host, "ann");
    rc::Track track = shop_oval();
    track.medals = {1000, 1100, 1200, 1300};
    EXPECT_THAT(ann.upload(track_library, track_package(track, rivals_lap(track))), answered(201, "rival's own"));
    EXPECT_EQ(json_in(ann.get("/api/boards?subject=rc/library/1"))["total"], 0);
    EXPECT_EQ(rc::read_track(ann.get("/api/library/map?game=rc&id=1").body), track);
    EXPECT_EQ(rc::unpack_track(ann.get("/api/library/link?game=rc&id=1").body), track);
}

TEST(TrackLibrary, ATrackThatIsUnfitOrUnprovenIsRefusedWithTheReason) {
    const TestServer host;
    Browser ann(host, "ann");
    const Replay lap = lap_of(shop_oval());
    rc::Track open = shop_oval();
    open.is_closed = false;
    rc::Track heaped = shop_oval();
    heaped.props.assign(50, {"cubes", {7, 7, 10}});
    Replay boast = lap;
    boast.inputs.erase(boast.inputs.begin() + std::ssize(boast.inputs) / 2, boast.inputs.end());

    EXPECT_THAT(ann.upload(track_library, track_package(open, lap)), answered(422, "has a fault"));
    EXPECT_THAT(ann.upload(track_library, track_package(heaped, lap)), answered(422, "heaped together"));
    EXPECT_THAT(ann.upload(track_library, track_package(shop_oval(19), lap)), answered(422, "another track"));
    EXPECT_THAT(ann.upload(track_library, track_package(shop_oval(), boast)), answered(422, "do not lead to"));
    EXPECT_THAT(ann.upload(track_library, maps::pack({rc::pack_track(shop_oval()), ""})),
                answered(422, "finished lap"));
    EXPECT_THAT(ann.upload(track_library, maps::pack({"no track", encode(lap)})), answered(400, "track is refused"));
    EXPECT_EQ(json_in(ann.get(track_library))["total"], 0);
}

TEST(TrackLibrary, ATrackWhoseVenueHasChangedStaysListedWithAFreshBoard) {
    TestServer host;
    Browser ann(host, "ann");
    ASSERT_TRUE(host.store().add_map({.game = "rc", .fingerprints = {1, 1}, .file = rc::write_track(shop_oval())},
                                     {"rc/library", rc::simulation_version, {.account = 1}}, {1, 1}));
    host.stop();
    host.start();
    wait_until([&] { return json_in(ann.get("/api/library/listing?game=rc&id=1"))["players"] == 0; });
    EXPECT_EQ(ann.upload("/api/boards/runs?subject=rc/library/1", encode(lap_of(shop_oval()))).status, 200);
    EXPECT_EQ(json_in(ann.get("/api/library/listing?game=rc&id=1"))["players"], 1);
}

}  // namespace
}  // namespace yard::serve
