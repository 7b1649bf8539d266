#include "games/rc/track/track_file.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "games/rc/track/test_tracks.h"
#include "games/rc/track/track_link.h"
#include "support/files.h"

namespace yard::rc::test {
namespace {

using testing::HasSubstr;

Track with_every_field(std::uint64_t seed) {
    Random random(seed);
    Track track = generated_track(seed);
    track.name = "Éclair \"5\" </b> 🏁";
    track.about = "Round\\and round";
    track.laps = 1 + static_cast<int>(random.below(9));
    track.medals = MedalTimes{2001, 2150, 2150, 3099};
    for (TrackPoint& point : track.points) {
        point.is_checkpoint = random.below(4) == 0;
        if (random.below(2) == 0) point.heading_degrees = random.between(-360, 360);
    }
    return track_limits::rounded(track);
}

/// What is said of the oval's file with that one value changed.
std::string refusal_of(const char* pointer, const nlohmann::json& value) {
    nlohmann::json file = nlohmann::json::parse(write_track(oval()));
    file[nlohmann::json::json_pointer(pointer)] = value;
    return read_track(file.dump()).error_or("It opened.");
}

TEST(TrackFile, WhatIsWrittenReadsBackTheSameAndSoDoesALink) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Track track = with_every_field(seed);
        ASSERT_TRUE(read_track(write_track(track)) == track) << write_track(track);
        ASSERT_TRUE(unpack_track(pack_track(track)) == track) << write_track(track);
    }
}

TEST(TrackFile, OpensAsEditorsSaveItAgain) {
    const Track track = with_every_field(3);
    nlohmann::json file = nlohmann::json::parse(write_track(track));
    file["a note"] = "left by hand";
    file["version"] = 1.0;
    std::string resaved = "\xef\xbb\xbf";
    for (const char letter : file.dump(1, '\t', /*ensure_ascii=*/true))
        resaved += letter == '\n' ? "\r\n" : std::string(1, letter);
    EXPECT_TRUE(read_track(resaved + "\r\n\r\n") == track);
}

TEST(TrackFile, ABadValueIsNamedByItsField) {
    EXPECT_EQ(refusal_of("/points/2/width", 40), "points[2].width must be a number from 1.5 to 8, not 40.");
    EXPECT_THAT(refusal_of("/points/1/at/1", "high"), HasSubstr("points[1].at[1] must be a number"));
    EXPECT_THAT(refusal_of("/points/1/piece", "corkscrew"), HasSubstr("points[1].piece must be one of"));
    EXPECT_THAT(refusal_of("/points/0/piece", "loop"), HasSubstr("points[0] holds the grid"));
    EXPECT_THAT(refusal_of("/points/2/at", {0, 0, -7}), HasSubstr("points[1] is 1.00 m from the next point"));
    EXPECT_THAT(refusal_of("/venue", "moon"), HasSubstr("venue must be one of"));
    EXPECT_THAT(refusal_of("/name", " "), HasSubstr("name must not be blank"));
    EXPECT_THAT(refusal_of("/version", 2), HasSubstr("version is newer than this release"));
    EXPECT_THAT(refusal_of("/shortcuts/0", {{"from", 3}, {"to", 9}}), HasSubstr("shortcuts[0] must go from"));
    EXPECT_THAT(refusal_of("/medals", {{"author", 9}, {"gold", 8}, {"silver", 10}, {"bronze", 11}}),
                HasSubstr("medals must go"));
    EXPECT_THAT(read_track(R"({"schemaVersion": 1})").error_or(""), HasSubstr("format is missing"));
}

TEST(TrackFile, AHugeTrackIsRefusedWithItsLimit) {
    const nlohmann::json point{{"at", {0, 0, 0}}};
    EXPECT_THAT(refusal_of("/points", std::vector(121, point)), HasSubstr("at most 120"));
    EXPECT_THAT(read_track(std::string(200'001, ' ')).error_or(""), HasSubstr("200 kB"));
    Track long_one;
    for (int leg = 0; leg < 12; ++leg) long_one.points.push_back({{leg % 2 == 0 ? -50 : 50, 0, leg}});
    EXPECT_THAT(read_track(write_track(long_one)).error_or(""), HasSubstr("the limit is 1000 m"));
    Track heaped = oval();
    heaped.props.resize(101, {"cubes"});
    EXPECT_THAT(set_up(heaped, empty_hall()).error_or(""), HasSubstr("303 loose toys, and the limit is 300"));
    heaped.props = {{"piano"}};
    EXPECT_THAT(set_up(heaped, empty_hall()).error_or(""), HasSubstr("props[0].kind"));
}

TEST(TrackLink, OneOfTheFirstVersionStillOpens) {
    const auto fixture = [](const char* name) {
        return yard::test::read_file(yard::test::checkout / "tests/fixtures/rc" / name);
    };
    EXPECT_TRUE(unpack_track(fixture("track-link-version-1.bin")).value() ==
                read_track(fixture("track-version-1.json")).value());
}

TEST(TrackLink, OneThatIsDamagedOrCutShortSaysSo) {
    const std::string link = pack_track(with_every_field(1));
    for (std::size_t size = 0; size < link.size(); ++size)
        ASSERT_THAT(unpack_track(link.substr(0, size)).error_or(""), HasSubstr("damaged"));
}

TEST(TrackFingerprint, FollowsWhatChangesALapAndNothingElse) {
    const auto after = [](const auto& change) {
        Track track = oval();
        change(track);
        return in_hall(track).venue.fingerprint();
    };
    const std::uint64_t plain = after([](Track&) {});
    EXPECT_EQ(after([](Track& track) {
                  track = {.name = "Other", .laps = 5, .points = track.points, .medals = MedalTimes{1, 2, 3, 4}};
              }),
              plain);
    EXPECT_NE(after([](Track& track) { track.car = CarId::Kart; }), plain);
    EXPECT_NE(after([](Track& track) { track.points[2].piece.surface = Surface::Ice; }), plain);
    EXPECT_NE(after([](Track& track) { track.points[2].is_checkpoint = true; }), plain);
    EXPECT_NE(after([](Track& track) { track.props.push_back({"cubes"}); }), plain);
}

}  // namespace
}  // namespace yard::rc::test
