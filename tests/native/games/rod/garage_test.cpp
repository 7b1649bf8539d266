#include <set>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "engine/core/random.h"
#include "games/rod/test_rod.h"
#include "support/files.h"

namespace yard::rod {
namespace {

using assembly::State;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::size_t> counts(const Garage& garage) {
    std::vector<std::size_t> filled;
    for (assembly::RowId row = 0; row < 5; ++row) filled.push_back(garage.assembly().filled(row));
    return filled;
}

void carry_and_fit(Garage& garage, PartId part) {
    garage.click(on_part(part));
    garage.click({.ray = {{0, 5, 0}, x_axis}, .is_on_ghost = true});
}

TEST(Garage, AtTheStartTheCarHasThreeWheelsAndASeatAndWillNotMove) {
    Garage garage;
    hold(garage, forward, 2);
    EXPECT_EQ(garage.car().place, Vec2(0));
    EXPECT_THAT(counts(garage), ElementsAre(0, 0, 3, 1, 0));
    for (const PartId part : {engine, battery, loose_wheel, loose_seat, pipes}) {
        EXPECT_NEAR(glm::length(garage.spot_of(part).place), 5, 2);
    }
}

TEST(Garage, TheGateOpensOnTheLastNeededPartInAnyOrder) {
    std::array order{engine, battery, loose_wheel};
    do {
        Garage garage;
        for (const PartId part : order) {
            EXPECT_FALSE(garage.assembly().is_gate_open());
            carry_and_fit(garage, part);
        }
        EXPECT_TRUE(garage.assembly().is_gate_open());
    } while (std::ranges::next_permutation(order).found);
}

TEST(Garage, SixOfThe512WaysToFillTheFirstNineSocketsOpenTheGate) {
    int open = 0;
    for (unsigned filled = 0; filled < 512; ++filled) {
        std::string sockets = "123333445";
        for (unsigned socket = 0; socket < 9; ++socket) {
            if ((filled >> socket & 1U) == 0) sockets[socket] = '0';
        }
        open += garage_of("1-" + sockets + "-3f7f86-055").assembly().is_gate_open() ? 1 : 0;
    }
    EXPECT_EQ(open, 6);
}

TEST(Garage, TheGhostTakesTheFreeSocketNearerTheRayWhereverTheCarIs) {
    Garage garage;
    garage.park({20, 0}, pi);
    garage.click(on_part(front_right_wheel));
    EXPECT_EQ(garage.ghost_socket(down_at({}).ray), std::nullopt);
    garage.click(on_part(loose_wheel));
    EXPECT_EQ(garage.ghost_socket(down_at({18.6f, -0.1f}).ray), 2);
    EXPECT_EQ(garage.ghost_socket(down_at({18.6f, 0.1f}).ray), 5);
}

TEST(Garage, ARayThatMissesTheGhostInstallsOnlyWithinReach) {
    for (const auto& [gap, state] : {std::pair{0.54f, State::Installed}, {0.56f, State::Carried}}) {
        Garage garage;
        garage.click(on_part(battery));
        garage.click({{{1.15f + gap, 9, -0.5f}, -y_axis}});
        EXPECT_EQ(garage.assembly().state_of(battery), state);
    }
}

TEST(Garage, APartIsDroppedOnlyOnTheGroundOfTheYard) {
    Garage garage;
    garage.click(on_part(battery));
    EXPECT_FALSE(garage.click(down_at({61, 0})));
    EXPECT_FALSE(garage.click(on_part(engine)));
    EXPECT_EQ(garage.assembly().carried(), battery);
    EXPECT_TRUE(garage.click(down_at({59, 0})));
    EXPECT_EQ(garage.assembly().state_of(battery), State::Loose);
    EXPECT_EQ(garage.spot_of(battery).place, Vec2(59, 0));
}

TEST(Garage, APoppedPartLandsOnItsOwnSideAndNotOnAnother) {
    Garage garage = garage_of("1-123333445-3f7f86-055");
    garage.park({20, 0}, 0);
    garage.click(on_part(front_right_wheel));  // All from the left.
    EXPECT_EQ(garage.spot_of(front_right_wheel).place, Vec2(21.35f, 2.6f));
    garage.click(on_part(pipes));
    EXPECT_EQ(garage.spot_of(pipes).place, Vec2(20, -2.6f));
    garage.click(on_part(engine));
    EXPECT_FLOAT_EQ(garage.spot_of(engine).place.y, -2.6f);
    EXPECT_GT(garage.spot_of(engine).place.x, 21.7f);
}

TEST(Garage, WithNoSocketFreeAClickOnAPartOfTheSameTypeSwapsThem) {
    constexpr PartId blower = 9;
    Garage garage = garage_of();
    garage.click(on_part(blower));
    EXPECT_FALSE(garage.click(on_part(battery)));
    EXPECT_TRUE(garage.click(on_part(engine)));
    EXPECT_EQ(garage.assembly().part_in(0), blower);
    EXPECT_EQ(garage.assembly().state_of(engine), State::Loose);
}

TEST(Garage, PullingTheBatteryStopsTheCarAtOnceButASpareSeatDoesNot) {
    Garage garage = garage_of("1-12333344-3f7f86-055");
    hold(garage, forward, 3);
    garage.click(on_part(loose_seat));
    EXPECT_GT(garage.car().speed_mps, 4);
    garage.click(on_part(battery));
    EXPECT_EQ(garage.car().speed_mps, 0);
    EXPECT_EQ(garage.assembly().state_of(battery), State::Loose);
}

TEST(Garage, TheChecklistFillsAFreeSocketBeforeItSwapsAPart) {
    constexpr hotrod::KindId slick = 7;
    Garage garage;
    garage.fit(slick, {});
    EXPECT_EQ(hotrod::code_of(garage.build()), "1-00333804-3f7f86-055");
    for (int press = 0; press < 5; ++press) garage.fit(slick, {});
    EXPECT_EQ(hotrod::code_of(garage.build()), "1-00888804-3f7f86-055");
    garage.pull_off(slick, {});
    EXPECT_EQ(garage.assembly().filled(2), 3);
}

void do_something(Garage& garage, Random& random) {
    const Vec2 place{random.between(-70, 70), random.between(-70, 70)};
    const hotrod::KindId kind = random.below(hotrod::kinds().size());
    switch (random.below(10)) {
        case 0: garage.click(down_at(place)); break;
        case 1: garage.click({.ray = down_at(place).ray, .is_on_ghost = true}); break;
        case 2: garage.put_back(); break;
        case 3: garage.pull_off(kind, at_height(place, 1)); break;
        case 4: garage.click(on_part(random.below(hotrod::parts().size()))); break;
        case 5: hold(garage, Input::from_shares(random.between(-1, 2), random.between(-1, 1)), 1); break;
        case 6: garage.paint({random.below(0x1000000), static_cast<int>(random.below(101))}); break;
        default: garage.fit(kind, at_height(place, 1));
    }
}

/// Works the gate out afresh, from the types of the parts that say that they are installed.
void check_every_part_is_in_one_place(const Garage& garage) {
    const assembly::Assembly& parts = garage.assembly();
    std::set<SocketId> taken;
    std::multiset<std::string_view> types;
    int carried = 0;
    for (PartId part = 0; part < hotrod::parts().size(); ++part) {
        carried += parts.state_of(part) == State::Carried ? 1 : 0;
        if (const auto socket = parts.socket_of(part)) {
            RC_ASSERT(taken.insert(*socket).second);
            RC_ASSERT(hotrod::blueprint().sockets[*socket].type == hotrod::kind_of(part).type);
            types.insert(hotrod::kind_of(part).type);
        } else {
            RC_ASSERT(glm::length(garage.spot_of(part).place) < dropping_radius_m + 0.01f);
        }
    }
    RC_ASSERT(carried <= 1);
    const bool is_whole = types.count("engine") == 1 && types.count("battery") == 1 && types.count("wheel") == 4 &&
                          types.contains("seat");
    RC_ASSERT(parts.is_gate_open() == is_whole);
    RC_ASSERT(is_whole || garage.car().speed_mps == 0);
}

TEST(Garage, NoSequenceOfActionsLosesOrDoublesAPartOrOpensTheGateWrongly) {
    int times_open = 0;
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
        Random random(seed);
        Garage garage;
        for (int action = 0; action < 120; ++action) {
            do_something(garage, random);
            check_every_part_is_in_one_place(garage);
            times_open += garage.assembly().is_gate_open() ? 1 : 0;
        }
        RC_ASSERT(Garage::load(garage.save()).value().save() == garage.save());
        const Garage shared = garage_of(hotrod::code_of(garage.build()));
        check_every_part_is_in_one_place(shared);
        RC_ASSERT(shared.build() == garage.build());
    }));
    EXPECT_GT(times_open, 1000);
}

TEST(Saving, TheFirstVersionStillOpens) {
    const Garage garage =
        Garage::load(test::read_file(test::checkout / "tests/fixtures/rod/garage-version-1.bin")).value();
    EXPECT_EQ(hotrod::code_of(garage.build()), "1-62999904500c-b8362b-020");
    EXPECT_EQ(garage.car().place, Vec2(20, -3));
    EXPECT_EQ(garage.spot_of(engine).place, Vec2(30, 4));
    const rod::Run lap = decode_run(test::read_file(test::checkout / "tests/fixtures/rod/lap-version-1.bin")).value();
    EXPECT_EQ(lap.build, garage.build());
    EXPECT_NEAR(lap.seconds(), 25, 5);
}

TEST(Saving, LinksAndSavesDependOnTheOrderOfTheKit) {
    std::string order;
    for (const hotrod::Part& part : hotrod::parts().first(22))
        order += std::to_string(part.kind) + hotrod::kinds()[part.kind].id.front();
    EXPECT_EQ(order, "0f1b2w2w2w2w3b3b4p5b6t7s7s7s7s8k8k8k8k9c10s11p");
}

TEST(Saving, AnyDamageIsNoticed) {
    const std::string save = garage_of().save();
    for (std::size_t at = 0; at < save.size(); ++at) {
        std::string damaged = save;
        damaged[at] ^= 4;
        EXPECT_FALSE(Garage::load(damaged));
        EXPECT_FALSE(Garage::load(save.substr(0, at)));
    }
}

TEST(Sharing, ABadCodeIsRefusedWithItsCause) {
    const auto refusal = [](std::string_view code) { return hotrod::build_from(code).error_or("opened"); };
    EXPECT_THAT(refusal("hello"), HasSubstr("not a rod's code"));
    EXPECT_THAT(refusal("2-1-3f7f86-055"), HasSubstr("later release"));
    EXPECT_THAT(refusal("1-2-3f7f86-055"), HasSubstr("Battery is in the wrong socket"));
    EXPECT_THAT(refusal("1-z-3f7f86-055"), HasSubstr("a part that this release"));
    EXPECT_THAT(refusal("1-1-3f7f86-101"), HasSubstr("damaged"));
    EXPECT_THAT(refusal(std::string(101, '1')), HasSubstr("too long"));
    for (std::size_t size = 0; size < stock_code.size(); ++size)
        EXPECT_NE(refusal(stock_code.substr(0, size)), "opened");
    EXPECT_EQ(hotrod::build_from("1-00000000000C-3F7F86-055"), hotrod::build_from("1-00000000000c-3f7f86-055"));
}

TEST(Sharing, WhateverOpensCanBeBuilt) {
    EXPECT_TRUE(rc::check([] {
        std::string code = "1-628888445abc-b8362b-020";
        code[*rc::gen::inRange<std::size_t>(0, code.size())] =
            *rc::gen::elementOf(std::string("0123456789abcdz-+ \xff"));
        const Result<hotrod::Build> build = hotrod::build_from(code);
        const bool is_sound = build ? Garage(*build).build() == *build : !build.error().empty();
        RC_ASSERT(is_sound);
    }));
}

}  // namespace
}  // namespace yard::rod
