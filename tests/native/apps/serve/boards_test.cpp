// Leaderboards and the library over HTTP, with the real program as the checker.
#include <future>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "apps/serve/games.h"
#include "apps/serve/test_server.h"
#include "games/park/solver/solver.h"
#include "server/storage/sqlite.h"
#include "support/runs.h"

namespace yard::serve {
namespace {

using namespace std::chrono_literals;
using namespace test;
using nlohmann::json;
using testing::_;
using testing::FieldsAre;
using testing::HasSubstr;

const std::string level_board = "/api/boards?subject=park%2Flevel%2Ftest";
const std::string level_runs = "/api/boards/runs?subject=park%2Flevel%2Ftest";

json read(const Reply& reply) {
    EXPECT_EQ(header_value(reply.headers, "Cache-Control"), "no-store");
    return json::parse(reply.body);
}

auto refused(int status, const char* reason) { return FieldsAre(status, _, HasSubstr(reason)); }

std::string run_of(double driving_s, double waiting_s = 0) {
    return encode(run_on_runway(runway(), driving_s, waiting_s));
}

std::string package_named(const std::string& name, double length_m = 40) {
    maps::Map map = runway(length_m);
    map.name = name;
    return package_of(map, run_on_runway(map));
}

storage::Run stored_run(const TestServer& host, const char* name, std::int64_t sort_key = 0) {
    return {.account = host.accounts().find(name).value().id, .sort_key = sort_key, .ghost = "poses"};
}

TEST(Boards, TheBetterRunTopsTheBoardAndAnyoneCanRaceIt) {
    const TestServer host;
    Browser ada(host, "ada");
    Browser bob(host, "bob");
    Browser stranger(host);
    EXPECT_EQ(read(stranger.get(level_board)).patch(R"([{"op": "remove", "path": "/par"}])"_json),
              R"({"board": null, "isArchived": false, "page": 1, "pages": 1, "total": 0, "entries": [], "mine": null,
                  "unranked": null, "isParPending": true, "archived": []})"_json);
    EXPECT_EQ(read(ada.upload(level_runs, run_of(4)))["entry"]["rank"], 1);
    EXPECT_EQ(read(bob.upload(level_runs, run_of(3, 60)))["entry"]["rank"], 1);
    EXPECT_EQ(read(bob.upload(level_runs, run_of(3)))["isImproved"], false);

    EXPECT_EQ(read(ada.get(level_board))["mine"]["rank"], 2);
    const json best = read(stranger.get(level_board))["entries"][0];
    EXPECT_EQ(best["name"], "bob");
    EXPECT_EQ(best["isMine"], false);
    const Replay ghost = decode_replay(stranger.get("/api/boards/ghost?entry=" + best["id"].dump()).body).value();
    EXPECT_EQ(best["score"], ghost.outcome.score);
    EXPECT_TRUE(ghost.inputs.empty());
}

Replay solvers_run(const maps::Map& map = runway()) { return park::solve(park::Course(map)).value(); }

/// The same driving after a wait, as a replay that checks.
Replay after_waiting(const Replay& run, double waiting_s) {
    Drive drive(runway());
    drive.hold(coast, waiting_s).attempt.follow(run);
    return drive.attempt.replay();
}

/// With enough changes of input to be one person's.
Replay weaving_run(double turning = 0.5) {
    Drive drive(runway());
    for (const double turn_s : {0.1, 0.15, 0.05, 0.2})
        drive.hold(forward, 0.4).hold({.steer = 20, .pedal = 127}, turn_s * turning);
    return drive.hold(forward, 1).hold(brake, 5).attempt.replay();
}

TEST(Boards, TheSolversRunIsParAndRanksNobody) {
    const TestServer host;
    Browser ada(host, "ada");
    Browser bob(host, "bob");
    const Replay solved = solvers_run();
    EXPECT_THAT(ada.upload(level_runs, encode(solved)), refused(409, "solver's own run"));
    EXPECT_THAT(bob.upload(level_runs, encode(after_waiting(solved, 2))), refused(409, "solver's own run"));
    const json board = read(ada.get(level_board));
    EXPECT_EQ(board["total"], 0);
    EXPECT_EQ(board["par"]["score"], solved.outcome.score);
    EXPECT_EQ(board["isParPending"], false);
    EXPECT_EQ(read(ada.upload(level_runs, run_of(3)))["entry"]["rank"], 1);
}

TEST(Boards, AnyoneWhoLooksAtABoardGetsItsParAndRcHasNone) {
    const TestServer host;
    Browser stranger(host);
    wait_until([&] { return read(stranger.get(level_board))["isParPending"] == false; });
    EXPECT_EQ(read(stranger.get(level_board))["par"]["score"], solvers_run().outcome.score);
    const json rc = read(stranger.get("/api/boards?subject=rc/clock"));
    EXPECT_EQ(rc["par"], nullptr);
    EXPECT_EQ(rc["isParPending"], false);
}

TEST(Boards, OnePersonsRunRanksOneAccount) {
    const TestServer host;
    Browser ada(host, "ada");
    Browser bob(host, "bob");
    const Replay hers = weaving_run();
    const json entry = read(ada.upload(level_runs, encode(hers)))["entry"];
    EXPECT_THAT(bob.upload(level_runs, encode(hers)), refused(409, "already entered"));
    EXPECT_THAT(bob.upload(level_runs, encode(after_waiting(hers, 1))), refused(409, "already entered"));
    EXPECT_THAT(bob.upload(level_runs, bob.get("/api/boards/ghost?entry=" + entry["id"].dump()).body),
                refused(422, "no inputs"));
    EXPECT_EQ(read(ada.upload(level_runs, encode(hers)))["isImproved"], false);
    EXPECT_EQ(bob.upload(level_runs, encode(weaving_run(0.8))).status, 200);

    ASSERT_TRUE(host.store().unrank(entry["id"], storage::Unranked::Struck));
    EXPECT_THAT(ada.upload(level_runs, encode(hers)), refused(409, "struck"));
    EXPECT_THAT(read(ada.get(level_board))["unranked"].dump(), HasSubstr("struck"));
}

TEST(Boards, OfEntriesWithoutSignaturesOnlyTheSolversStopRanking) {
    TestServer host;
    Browser ada(host, "ada");
    const Browser bob(host, "bob");
    const Browser cyd(host, "cyd");
    Browser dee(host, "dee");
    host.stop();
    for (const auto& [name, run] : {std::pair{"ada", solvers_run()}, {"bob", weaving_run()}, {"cyd", weaving_run()}}) {
        storage::Run stored = stored_run(host, name);
        stored.inputs = encode(run);
        ASSERT_TRUE(host.store().enter({"park/level/test"}, {park::simulation_version, run.map_fingerprint}, stored));
    }
    storage::sqlite::Connection(host.data() / "tinkeryard.db").execute("UPDATE entries SET signature = NULL");
    host.start();
    wait_until([&] { return host.store().unsigned_entries().empty(); });

    const json board = read(ada.get(level_board));
    EXPECT_EQ(board["total"], 2);
    EXPECT_EQ(board["entries"][0]["name"], "bob");
    EXPECT_THAT(board["unranked"].dump(), HasSubstr("solver's own"));
    EXPECT_EQ(ada.get("/api/boards/ghost?entry=1").body, "poses");
    EXPECT_THAT(dee.upload(level_runs, encode(weaving_run())), refused(409, "already entered"));
    EXPECT_EQ(read(ada.upload(level_runs, run_of(5)))["isImproved"], true);
    EXPECT_EQ(read(ada.get(level_board))["unranked"], nullptr);
}

TEST(Library, TheSolversRunProvesAMapButDoesNotRankOnIt) {
    const TestServer host;
    Browser ada(host, "ada");
    Browser bob(host, "bob");
    const Replay solved = solvers_run();
    const Reply published = ada.upload("/api/library", package_of(runway(), solved));
    ASSERT_EQ(published.status, 201);
    EXPECT_EQ(read(published)["players"], 0);
    EXPECT_THAT(read(published)["unranked"].dump(), HasSubstr("ranks nobody"));
    EXPECT_THAT(bob.upload("/api/boards/runs?subject=park/map/1", encode(solved)), refused(409, "solver's own run"));
    const json board = read(bob.get("/api/boards?subject=park/map/1"));
    EXPECT_EQ(board["total"], 0);
    EXPECT_EQ(board["par"]["score"], solved.outcome.score);
}

TEST(Boards, ParkPutsScoreFirstAndRcPutsTimeFirst) {
    const auto sort_key = [](const checker::Verifier& game, std::uint32_t score, std::uint32_t steps) {
        return boards::ranked({.score = score, .steps = steps}, game.rank_by, 0, {}).sort_key;
    };
    EXPECT_LT(sort_key(park::verifier, 801, 99'999), sort_key(park::verifier, 800, 1));
    EXPECT_LT(sort_key(park::verifier, 800, 1), sort_key(park::verifier, 800, 2));
    EXPECT_LT(sort_key(rc::verifier, 0, 1), sort_key(rc::verifier, 99'999, 2));
    EXPECT_LT(sort_key(rc::verifier, 2, 1), sort_key(rc::verifier, 1, 1));
}

TEST(Boards, ARefusalHasItsStatusAndLeavesNoEntry) {
    const TestServer host;
    Browser ada(host, "ada");
    EXPECT_EQ(Browser(host).upload(level_runs, run_of(3)).status, 401);
    EXPECT_THAT(ada.post(level_runs, {}), refused(400, "out of date"));
    EXPECT_THAT(ada.upload(level_runs, ""), refused(400, "not a Tinkeryard replay"));
    EXPECT_THAT(ada.upload(level_runs, run_of(3).substr(0, 50)), refused(400, "cut short"));
    EXPECT_THAT(ada.upload(level_runs, std::string(1'000'001, 'x')), refused(413, "limit of 1 MB"));
    EXPECT_THAT(ada.upload("/api/boards/runs?subject=rc/clock", run_of(3)), refused(422, "another game"));
    for (const std::string subject : {"rc/free", "park/level/nope", "park/map/1", "park/map", ""}) {
        EXPECT_EQ(ada.upload("/api/boards/runs?subject=" + subject, run_of(3)).status, 404) << subject;
        EXPECT_EQ(ada.get("/api/boards?subject=" + subject).status, 404) << subject;
    }
    EXPECT_EQ(read(ada.get(level_board))["total"], 0);
}

TEST(Boards, ABoardOfAnotherSimulationIsArchivedAndPaged) {
    const TestServer host;
    for (int place = 1; place <= 21; ++place) {
        const std::string name = "old" + std::to_string(place);
        std::ignore = host.store().add_account({.name = name, .display_name = name}, {});
        ASSERT_TRUE(host.store().enter({"park/level/test"}, {0, park::Course(runway()).fingerprint},
                                       stored_run(host, name.c_str(), place)));
    }
    Browser ada(host, "ada");
    EXPECT_EQ(read(ada.upload(level_runs, run_of(3)))["entry"]["rank"], 1);
    EXPECT_EQ(read(ada.get(level_board))["archived"], R"([{"board": 1, "simulationVersion": 0, "total": 21}])"_json);

    const json old = read(ada.get(level_board + "&board=1&page=2"));
    EXPECT_EQ(old["isArchived"], true);
    EXPECT_EQ(old["pages"], 2);
    EXPECT_EQ(old["entries"][0]["rank"], 21);
    EXPECT_EQ(ada.get("/api/boards/ghost?entry=" + old["entries"][0]["id"].dump()).body, "poses");
    EXPECT_EQ(ada.get("/api/boards?subject=rc/clock&board=1").status, 404);
}

TEST(Boards, AnAccountOverItsRateWaitsAMinute) {
    TestServer host({.submissions = {.max_per_minute = 1}});
    Browser ada(host, "ada");
    EXPECT_EQ(ada.upload(level_runs, "junk").status, 400);
    EXPECT_THAT(ada.upload("/api/library", package_named("a")), refused(429, "a minute"));
    host.advance(60s);
    EXPECT_EQ(ada.upload(level_runs, run_of(3)).status, 200);
}

TEST(Boards, OneAccountHoldsAtMostTwoSlots) {
    const TestServer host;
    const Browser ada(host, "ada");
    boards::SubmissionQueue submissions(host.store(), {}, auth::system_time);
    const auto receive = [&] { return submissions.receive({.sender = host.accounts().find("ada").value().id}); };
    std::vector<server::Answer> held{receive(), receive()};
    EXPECT_EQ(std::get<server::Response>(receive()).status, server::Status::TooManyRequests);
    held.pop_back();
    EXPECT_TRUE(std::holds_alternative<server::Upload>(receive()));
}

TEST(Boards, AFullQueueSaysSoAndAStuckCheckHoldsUpNothingElse) {
    const TemporaryFolder folder;
    const std::filesystem::path stuck = folder.path() / "stuck";
    std::ofstream(stuck) << "#!/bin/sh\n: > \"$0.began\"\nexec sleep 9999\n";
    permissions(stuck, std::filesystem::perms::owner_all);
    TestServer host({.limits = {.shutdown_timeout = 1ms}, .submissions = {.max_waiting = 1, .check_timeout = 1h}},
                    stuck);
    const auto send_as = [&](const char* name) {
        return std::async(std::launch::async, [&host, name] { return Browser(host, name).upload(level_runs, "run"); });
    };
    const std::future<Reply> checked = send_as("ada");
    wait_until([&] { return exists(folder.path() / "stuck.began"); });
    std::array others{send_as("bob"), send_as("cyd")};
    const auto is_answered = [](const std::future<Reply>& reply) {
        return reply.wait_for(0s) == std::future_status::ready;
    };
    wait_until([&] { return std::ranges::any_of(others, is_answered); });
    EXPECT_THAT(std::ranges::find_if(others, is_answered)->get(), refused(503, "busy"));
    EXPECT_EQ(Browser(host).get(level_board).status, 200);
    host.stop();
}

TEST(Library, APublishedMapIsFoundPlayedAndWithdrawn) {
    const TestServer host;
    Browser ada(host, "ada");
    Browser bob(host, "bob");
    const std::string name = "<img src=x> ÅNGSTRÖM \"100%\"";
    const Reply published = ada.upload("/api/library", package_named(name));
    ASSERT_EQ(published.status, 201) << published.body;
    EXPECT_EQ(read(published), read(ada.get("/api/library/listing?id=1")));
    EXPECT_EQ(read(bob.get("/api/library?q=" + server::percent_encoded("ångström")))["maps"][0]["name"], name);
    EXPECT_EQ(read(bob.get("/api/library?q=ADA"))["total"], 1);
    EXPECT_EQ(read(bob.get("/api/library?q=%FF%00"))["total"], 0);
    EXPECT_EQ(read(bob.get("/api/library?mine=1"))["total"], 0);
    EXPECT_EQ(read(Browser(host).get("/api/library?mine=1"))["total"], 0);
    EXPECT_EQ(header_value(bob.get("/api/library/preview?id=1").headers, "Content-Type"), "image/svg+xml");

    const Replay better = run_on_runway(maps::read_map(bob.get("/api/library/map?id=1").body).value(), 2.5);
    EXPECT_EQ(read(bob.upload("/api/boards/runs?subject=park/map/1", encode(better)))["entry"]["rank"], 1);
    const json listing = read(ada.get("/api/library?mine=1"))["maps"][0];
    EXPECT_EQ(listing["players"], 2);
    EXPECT_EQ(listing["best"], better.outcome.score);

    EXPECT_EQ(bob.upload("/api/library/withdraw?id=1", "").status, 403);
    EXPECT_EQ(ada.upload("/api/library/withdraw?id=1", "").status, 200);
    EXPECT_EQ(ada.act("/api/library/withdraw?id=1").status, 404);
    EXPECT_EQ(bob.get("/api/boards?subject=park/map/1").status, 404);
}

TEST(Library, AnAddressWithoutAGameMeansPark) {
    const TestServer host;
    Browser ada(host, "ada");
    ASSERT_EQ(ada.upload("/api/library?game=park", package_named("a")).status, 201);
    EXPECT_EQ(read(ada.get("/api/library"))["maps"][0]["game"], "park");
    EXPECT_EQ(read(ada.get("/api/library")), read(ada.get("/api/library?game=park")));
    EXPECT_THAT(ada.get("/api/library?game=rod"), refused(404, "no library"));
    EXPECT_THAT(ada.upload("/api/library?game=rod", package_named("b", 41)), refused(404, "no library"));
}

TEST(Library, AnotherGamesMapIsNoneOfParks) {
    const TestServer host;
    Browser ada(host, "ada");
    ASSERT_TRUE(host.store().add_map({.game = "other", .file = maps::write_map(runway())},
                                     {.run = stored_run(host, "ada")}, {1, 1}));
    EXPECT_EQ(read(ada.get("/api/library"))["total"], 0);
    for (const std::string part : {"listing", "map", "preview"})
        EXPECT_EQ(ada.get("/api/library/" + part + "?id=1").status, 404) << part;
    EXPECT_EQ(ada.upload("/api/library/withdraw?id=1", "").status, 404);
    EXPECT_EQ(ada.upload("/api/boards/runs?subject=park/map/1", run_of(3)).status, 404);
}

TEST(Library, APublishedMapKeepsItsMoodAndLooks) {
    const TestServer host;
    Browser ada(host, "ada");
    maps::Map map = runway();
    map.mood = maps::Mood::Night;
    map.surfaces[0].look = maps::SurfaceLook::Cobbles;
    ASSERT_EQ(ada.upload("/api/library", package_of(map, run_on_runway(map))).status, 201);
    EXPECT_EQ(maps::read_map(ada.get("/api/library/map?id=1").body), map);
}

std::vector<std::string> names_in(const Reply& reply) {
    const json list = read(reply);
    std::vector<std::string> names;
    for (const json& map : list["maps"]) names.push_back(map["name"]);
    return names;
}

TEST(Library, ANameWithHiddenCharactersIsRefusedOrShownWithoutThem) {
    const TestServer host;
    Browser ada(host, "ada");
    for (const char* name : {"Lot\r\n", "Lot\u202e1", "\u200b"})
        EXPECT_THAT(ada.upload("/api/library", package_named(name)).body,
                    testing::HasSubstr("name cannot hold an invisible"));
    ASSERT_TRUE(host.store().add_map({.game = "park", .name = "Old\x1b\u202e lot", .file = maps::write_map(runway())},
                                     {.run = stored_run(host, "ada")}, {1, 1}));
    EXPECT_THAT(names_in(ada.get("/api/library")), testing::ElementsAre("Old lot"));
}

TEST(Library, NamesAreFoundAndSortedWithoutTheirAccentsEvenIfAnEarlierReleaseStoredThem) {
    using testing::ElementsAre;
    TestServer host;
    Browser ada(host, "ada");
    ASSERT_TRUE(host.store().add_map({.game = "park",
                                      .name = "Éclair",
                                      .name_key = "éclair",
                                      .author_key = "ada",
                                      .file = maps::write_map(runway())},
                                     {.run = stored_run(host, "ada")}, {1, 1}));
    host.stop();
    host.start();
    double length_m = 40;
    for (const char* name : {"zebra", "Łódź", "Straße", "Ёлка", "कुल"})
        ASSERT_EQ(ada.upload("/api/library", package_named(name, ++length_m)).status, 201);
    EXPECT_THAT(names_in(ada.get("/api/library?sort=name")),
                ElementsAre("Éclair", "Łódź", "Straße", "zebra", "Ёлка", "कुल"));
    const auto found = [&](const char* text) {
        return names_in(ada.get("/api/library?q=" + server::percent_encoded(text)));
    };
    for (const char* text : {"eclair", "ÉCLAIR", "e\u0301clair", "ｅｃｌａｉｒ"})
        EXPECT_THAT(found(text), ElementsAre("Éclair")) << text;
    EXPECT_THAT(found("lodz"), ElementsAre("Łódź"));
    EXPECT_THAT(found("STRASSE"), ElementsAre("Straße"));
    EXPECT_THAT(found("елка"), ElementsAre("Ёлка"));
    EXPECT_THAT(found("कल"), ElementsAre());
    EXPECT_THAT(found("zebra!"), ElementsAre());
}

TEST(Library, ARenamedCopyAndAMapOverTheQuotaAreRefused) {
    const TestServer host({.submissions = {.max_maps_per_account = 1}});
    Browser ada(host, "ada");
    ASSERT_EQ(ada.upload("/api/library", package_named("a")).status, 201);
    EXPECT_THAT(ada.upload("/api/library", package_named("b")), refused(409, "already in the library"));
    EXPECT_THAT(ada.upload("/api/library", package_named("b", 41)), refused(409, "Withdraw one first"));
}

TEST(Library, TheLargestMapGetsInWhileOtherAddressesKeepTheirLimit) {
    const TestServer host;
    Browser ada(host, "ada");
    std::string file = maps::write_map(runway());
    file.resize(2'000'000, ' ');
    const std::string package = maps::pack({file, run_of(3)});
    EXPECT_EQ(ada.upload("/api/library", package).status, 201);
    EXPECT_EQ(ada.upload("/api/library/withdraw?id=1", package.substr(0, 70'000)).status, 413);
}

TEST(Library, ARunThatExhaustsTheCheckerIsRefusedAndTheNextIsChecked) {
    const maps::Map heap = heap_at({0, 1, 8});
    for (const server::SubmissionLimits& limits : {server::SubmissionLimits{.check_cpu_s = 1, .check_memory_mb = 4'000},
                                                   {.check_cpu_s = 3'600, .check_memory_mb = 32}}) {
#ifdef YARD_SANITIZED
        if (limits.check_cpu_s > 1) continue;  // A sanitized checker has no limit on memory.
#endif
        const TestServer host({.submissions = limits});
        Browser ada(host, "ada");
        ASSERT_TRUE(host.store().add_map({.game = "park", .file = maps::write_map(heap)},
                                         {.run = stored_run(host, "ada")}, {1, 1}));
        EXPECT_THAT(ada.upload("/api/boards/runs?subject=park/map/1", encode(claim_on(heap))),
                    refused(422, "this server allows"));
        EXPECT_EQ(ada.upload("/api/library", package_named("a")).status, 201);
    }
}

TEST(Library, AMapAndARunOfALaterReleaseAreLeftAsTheyWere) {
    TestServer host;
    Browser ada(host, "ada");
    const std::string later = R"({"schemaVersion": 99, "name": "later"})";
    for (const auto& [fingerprint, file] : {std::pair(1U, later), std::pair(2U, maps::write_map(runway()))}) {
        ASSERT_TRUE(
            host.store().add_map({.game = "park", .fingerprints = {.map = fingerprint, .catalogue = 1}, .file = file},
                                 {"park/map", park::simulation_version + 1, stored_run(host, "ada")}, {2, 2}));
    }
    host.stop();
    host.start();
    wait_until([&] { return host.store().maps_with_other_catalogue("park", 1).size() == 1; });
    EXPECT_EQ(ada.upload("/api/boards/runs?subject=park/map/1", run_of(3)).status, 400);
    EXPECT_EQ(ada.upload("/api/boards/runs?subject=park/map/2", run_of(3)).status, 200);
    EXPECT_EQ(host.store().map_file(1), later);
    EXPECT_THAT(host.store().maps_with_other_catalogue("park", 1), testing::ElementsAre(2));
    EXPECT_TRUE(host.store().ghost_of(1) && host.store().ghost_of(2));
}

TEST(Library, AMapWhoseAssetsHaveChangedStaysListedWithAFreshBoard) {
    TestServer host;
    Browser ada(host, "ada");
    ASSERT_TRUE(host.store().add_map(
        {.game = "park", .fingerprints = {.map = 1, .catalogue = 1}, .file = maps::write_map(runway())},
        {"park/map", park::simulation_version, stored_run(host, "ada")}, {1, 1}));
    host.stop();
    host.start();
    wait_until([&] { return read(ada.get("/api/library/listing?id=1"))["players"] == 0; });
    EXPECT_EQ(ada.upload("/api/boards/runs?subject=park/map/1", run_of(3)).status, 200);
    const json board = read(ada.get("/api/boards?subject=park/map/1"));
    EXPECT_EQ(board["total"], 1);
    EXPECT_EQ(board["archived"].size(), 1U);
}

}  // namespace
}  // namespace yard::serve
