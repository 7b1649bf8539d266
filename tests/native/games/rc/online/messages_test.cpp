#include "games/rc/net/messages.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "engine/core/random.h"
#include "games/rc/online/test_venues.h"
#include "support/present.h"

namespace yard::rc {
namespace {

constexpr int any_count = 1 << 30;

int any_from(int least, int most) { return *::rc::gen::resize(100, ::rc::gen::inRange(least, most + 1)); }
std::uint32_t any_up_to(std::size_t most) { return any_from(0, static_cast<int>(most)); }
bool any_flag() { return any_up_to(1) == 1; }
Vec3 any_within(float reach) {
    return Vec3(glm::ivec3{any_from(-9999, 9999), any_from(-9999, 9999), any_from(-9999, 9999)}) * (reach / 9999);
}
Input any_input() { return Input::unpacked(any_up_to(any_count)); }

template <class Make>
auto maybe(Make make) {
    return any_flag() ? std::optional(make()) : std::nullopt;
}

physics::BodyState any_body() {
    const Vec3 part = any_within(1);
    const Quat turn = glm::normalize(Quat(any_within(1).x + 1e-5f, part.x, part.y, part.z));
    return {{any_within(200), turn}, {any_within(30), any_within(30)}};
}

/// Also that it is refused if it is cut short or has more after it.
template <class Content, class Message>
Message passed_through(const Content& content, std::optional<Message> (*decode)(std::string_view)) {
    const std::string bytes = encode(Message(content));
    RC_ASSERT(!decode(bytes.substr(0, any_up_to(bytes.size() - 1))));
    RC_ASSERT(!decode(bytes + '\0'));
    return test::present(decode(bytes));
}

template <class Content>
Content from_server(const Content& content) {
    return std::get<Content>(passed_through(content, decode_server_message));
}

bool is_same(const PackedPose& a, const PackedPose& b) {
    return a.position == b.position && a.largest == b.largest && a.rotation == b.rotation;
}
bool is_same(const PackedBody& a, const PackedBody& b) {
    return is_same(a.pose, b.pose) && a.linear == b.linear && a.angular == b.angular;
}

TEST(RcMessages, ControlsAreReadAsTheyWereWritten) {
    EXPECT_TRUE(::rc::check([] {
        Controls controls{any_up_to(any_count), any_up_to(any_count), any_up_to(255)};
        for (std::optional<TickInputs>& seat : controls.seats)
            seat = maybe([] { return TickInputs{any_input(), any_input(), any_input(), any_input()}; });
        const Controls read = passed_through(controls, decode_controls);
        RC_ASSERT(read.tick == controls.tick && read.seen_tick == controls.seen_tick && read.viewed == controls.viewed);
        RC_ASSERT((read.seats == controls.seats));
    }));
}

TEST(RcMessages, ATallyIsReadAsItWasWritten) {
    EXPECT_TRUE(::rc::check([](const std::vector<bool>& taken) {
        const auto count = [] { return any_from(0, any_count); };
        Tally tally{{}, taken, {{count(), count()}, count()}, maybe(count), any_flag()};
        tally.winner = maybe([] { return std::size_t{any_up_to(max_racers - 1)}; });
        for (Progress& progress : tally.racers) progress = {count(), count(), maybe(count)};
        RC_ASSERT((from_server(tally) == tally));
    }));
}

TEST(RcMessages, WhoDrivesAndHowLateTheyAreIsReadAsItWasWritten) {
    EXPECT_TRUE(::rc::check([](const std::string& label, std::uint32_t member) {
        RC_ASSERT(from_server(Welcome{member}).you == member);
        Delays delays;
        for (auto& ticks : delays.ticks) ticks = maybe([] { return any_up_to(300); });
        RC_ASSERT((from_server(delays).ticks == delays.ticks));

        const Driver driver{member, any_up_to(max_seats - 1), {label, any_up_to(0xffffff)}};
        const std::size_t racer = any_up_to(max_racers - 1);
        Lineup lineup{.start_step = maybe([] { return any_up_to(any_count); })};
        lineup.drivers[racer] = driver;
        const Lineup read = from_server(lineup);
        const Driver found = test::present(read.drivers[racer]);
        RC_ASSERT((read.start_step == lineup.start_step));
        RC_ASSERT(found.member == member && found.player == driver.player);
        RC_ASSERT(found.livery.label == label && found.livery.colour == driver.livery.colour);
    }));
}

TEST(RcMessages, BodiesAreReadAsTheyWereWrittenAndTakeTheBytesThatAreAllowedFor) {
    EXPECT_TRUE(::rc::check([](std::uint32_t footing) {
        const Snapshot::CarEntry car{{pack(any_body()), any_from(-63, 63), footing}, any_input()};
        const Snapshot::ToyEntry toy{any_up_to(max_things), pack(any_body())};
        const Snapshot bare{any_up_to(any_count), any_up_to(any_count), any_up_to(any_count)};
        const std::size_t racer = any_up_to(max_racers - 2);
        Snapshot snapshot = bare;
        snapshot.cars[racer] = car;
        snapshot.toys = {toy};
        RC_ASSERT(encode(snapshot).size() == encode(bare).size() + size_of(car) + size_of(toy));

        const Snapshot read = from_server(snapshot);
        const Snapshot::CarEntry found = test::present(read.cars[racer]);
        RC_ASSERT(read.step == bare.step && read.steps_played == bare.steps_played);
        RC_ASSERT(read.heard_tick == bare.heard_tick);
        RC_ASSERT(is_same(found.car.body, car.car.body) && found.input == car.input);
        RC_ASSERT(found.car.steering == car.car.steering && found.car.footing == footing);
        RC_ASSERT(read.toys.at(0).toy == toy.toy && is_same(read.toys.at(0).body, toy.body));

        const ToyChanges changes = from_server(ToyChanges{{3, toy.toy}, {{toy.toy, toy.body.pose}}});
        RC_ASSERT(changes.moved.at(1) == toy.toy && changes.rested.at(0).toy == toy.toy);
        RC_ASSERT(is_same(changes.rested.at(0).pose, toy.body.pose));
    }));
}

TEST(RcPacking, ABodyComesBackWithinAMillimetre) {
    EXPECT_TRUE(::rc::check([] {
        const physics::BodyState body = any_body();
        const physics::BodyState read = unpack(pack(body));
        const Vec3 corner = any_within(0.5f);
        RC_ASSERT(glm::distance(read.pose.to_world(corner), body.pose.to_world(corner)) < 0.001f);
        RC_ASSERT(glm::distance(read.velocity.linear, body.velocity.linear) < 0.004f);
        RC_ASSERT(glm::distance(read.velocity.angular, body.velocity.angular) < 0.004f);
    }));
}

TEST(RcPacking, AnyNumbersGiveARotation) {
    EXPECT_TRUE(::rc::check([](std::int16_t x, std::int16_t y, std::int16_t z) {
        const Pose pose = unpack(PackedPose{.largest = any_up_to(3), .rotation = {x, y, z}});
        RC_ASSERT(std::abs(glm::length(pose.rotation) - 1) < 1e-5f);
    }));
}

TEST(RcPacking, ACarThatStartsFromWhatWasSentGetsTheServersBits) {
    Venue venue = runway();
    venue.solids.push_back({{40, 0.2f, 3}, {{0, 0.2f, 6}, glm::normalize(Quat(1, -0.12f, 0, 0))}});
    EXPECT_TRUE(::rc::check([&](std::uint64_t seed) {
        Random random(seed);
        const auto some_inputs = [&] {
            Input input = Input::from_shares(random.between(0, 2), random.between(-1, 1));
            input.brake = random.between(0, 1) < 0.1f;
            return Inputs{input};
        };
        const auto run = [](Round& round, const Inputs& inputs) {
            for (std::uint32_t step = 0; step < steps_per_snapshot; ++step) round.step(inputs);
            return test::present(round_off(round)[0]);
        };
        Round server(venue, Mode::Together, Round::Role::Server);
        Round client(venue, Mode::Together, Round::Role::Client);
        server.add_car(0);
        client.add_car(0);
        for (std::uint32_t left = any_up_to(50); left > 0; --left) run(server, some_inputs());
        unpack(run(server, some_inputs()), client.racer(0)->car);
        for (int snapshot = 0; snapshot < 5; ++snapshot) {
            const Inputs inputs = some_inputs();
            RC_ASSERT(is_same(run(client, inputs).body, run(server, inputs).body));
        }
    }));
}

}  // namespace
}  // namespace yard::rc
