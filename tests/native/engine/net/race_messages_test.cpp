#include "engine/net/race_messages.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "engine/net/wire.h"
#include "support/present.h"

namespace yard::net {
namespace {

using namespace std::string_literals;

std::uint32_t any_up_to(std::uint32_t most) {
    return *rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(0, std::uint64_t{most} + 1));
}

float any_within(float reach) { return reach * (static_cast<float>(any_up_to(20'000)) / 10'000 - 1); }

std::string any_vehicle() { return (*rc::gen::arbitrary<std::string>()).substr(0, max_vehicle_bytes); }

CarPose any_pose() {
    return {any_up_to(UINT32_MAX), {any_within(1e5f), any_within(10), any_within(500)}, any_within(pi)};
}

void expect_alike(const CarPose& read, const CarPose& written) {
    RC_ASSERT(read.time_ms == written.time_ms);
    RC_ASSERT(read.position == written.position);
    RC_ASSERT(std::abs(std::remainder(read.heading - written.heading, 2 * pi)) < 1e-4f);
}

/// Also that it is refused if it is cut short or has more after it.
template <class Content, class Message>
Content passed_through(const Content& content, std::optional<Message> (*decode)(std::string_view)) {
    const std::string bytes = encode(Message(content));
    RC_ASSERT(!decode(bytes.substr(0, any_up_to(bytes.size() - 1))));
    RC_ASSERT(!decode(bytes + '\0'));
    return std::get<Content>(test::present(decode(bytes)));
}

TEST(RaceMessages, WhatARacerSaysIsReadAsItWasWritten) {
    EXPECT_TRUE(rc::check([](const std::string& bytes, bool is_last) {
        const CarPose pose = any_pose();
        expect_alike(passed_through(pose, decode_racer_message), pose);
        const VehicleChoice choice{any_vehicle()};
        RC_ASSERT(passed_through(choice, decode_racer_message).vehicle == choice.vehicle);
        const RunPart part = passed_through(RunPart{bytes, is_last}, decode_racer_message);
        RC_ASSERT(part.bytes == bytes);
        RC_ASSERT(part.is_last == is_last);
    }));
}

TEST(RaceMessages, WhatTheServerSaysIsReadAsItWasWritten) {
    EXPECT_TRUE(rc::check([](std::uint32_t you, bool is_watching, bool has_run) {
        const RaceWelcome welcome = passed_through(RaceWelcome{you, is_watching, has_run}, decode_race_message);
        RC_ASSERT(std::tie(welcome.you, welcome.is_watching, welcome.has_run) == std::tie(you, is_watching, has_run));

        Field field;
        Poses poses;
        for (std::uint32_t count = any_up_to(max_racers); count > 0; --count) {
            field.racers.push_back({any_up_to(UINT32_MAX), any_up_to(max_colour), any_vehicle()});
            poses.entries.push_back({any_up_to(UINT32_MAX), any_pose()});
        }
        const std::vector<Racer> racers = passed_through(field, decode_race_message).racers;
        const std::vector<Poses::Entry> entries = passed_through(poses, decode_race_message).entries;
        RC_ASSERT(racers.size() == field.racers.size());
        RC_ASSERT(entries.size() == poses.entries.size());
        for (std::size_t at = 0; at < racers.size(); ++at) {
            RC_ASSERT(racers[at].id == field.racers[at].id);
            RC_ASSERT(racers[at].colour == field.racers[at].colour);
            RC_ASSERT(racers[at].vehicle == field.racers[at].vehicle);
            RC_ASSERT(entries[at].racer == poses.entries[at].racer);
            expect_alike(entries[at].pose, poses.entries[at].pose);
        }
    }));
}

TEST(RaceMessages, WhatCouldHarmAnothersPageIsRefused) {
    for (const float far : {NAN, INFINITY, -2e5f}) EXPECT_FALSE(decode_racer_message(encode(CarPose{0, {0, far, 0}})));
    EXPECT_FALSE(decode_racer_message(encode(VehicleChoice{std::string(max_vehicle_bytes + 1, 'x')})));
    EXPECT_FALSE(decode_race_message(encode(Field{std::vector<Racer>(max_racers + 1)})));
    EXPECT_FALSE(decode_racer_message("\x03"));
    EXPECT_FALSE(decode_race_message("\x03"));
}

// A change here needs a new parties::protocol_version.
TEST(RaceMessages, KeepTheirBytes) {
    EXPECT_EQ(encode(CarPose{300, {1, 0, -2}, pi / 2}), "\0\xac\x02\0\0\x80\x3f\0\0\0\0\0\0\0\xc0\0\x40"s);
    EXPECT_EQ(encode(RunPart{"run", true}), "\x02\x01\x03run");
    EXPECT_EQ(encode(RaceWelcome{7, false, true}), "\0\x07\x02"s);
    EXPECT_EQ(encode(Field{{{7, 1, "rod"}}}), "\x01\x01\x07\x01\x03rod");
}

}  // namespace
}  // namespace yard::net
