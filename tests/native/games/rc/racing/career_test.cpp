#include <set>

#include <gmock/gmock.h>

#include "games/rc/career/cup.h"
#include "games/rc/career/garage.h"
#include "games/rc/career/medals.h"
#include "games/rc/sim/records.h"

namespace yard::rc {
namespace {

using testing::ElementsAre;

/// The rivals finish in the order of their numbers.
std::vector<std::size_t> player_in_place(int place) {
    std::vector<std::size_t> order{1, 2, 3, 4, 5, 6, 7};
    order.insert(order.begin() + place - 1, 0);
    return order;
}

Cup cup_with_places(const std::vector<int>& places, std::uint64_t started_at_ms = 1000) {
    Cup cup{started_at_ms, Skill::Medium, {CarId::Buggy, CarId::Kart}};
    for (const int place : places) cup.add_race(player_in_place(place));
    return cup;
}

std::vector<CarId> earned_by(const std::vector<Trophy>& trophies) {
    std::vector<CarId> cars;
    for (const CarSpec& spec : all_cars()) {
        if (is_earned(spec.car, trophies)) cars.push_back(spec.car);
    }
    return cars;
}

TEST(Medals, ALapThatReadsTheSameAsAMedalsTimeEarnsIt) {
    const MedalTimes times{.author = 2000, .gold = 2100, .silver = 2400, .bronze = 3000};
    EXPECT_EQ(medal_for(30 * 120 + 2, times), std::nullopt);
    EXPECT_EQ(medal_for(30 * 120 + 1, times), Medal::Bronze);
    EXPECT_EQ(medal_for(24 * 120, times), Medal::Silver);
    EXPECT_EQ(medal_for(21 * 120, times), Medal::Gold);
    EXPECT_EQ(medal_for(1, times), Medal::Author);
    EXPECT_EQ(hundredths_text(6105), "1:01.05");
}

TEST(Medals, ALapFromBeforeATrackChangedGivesWayToAnyNewOne) {
    const LapRecord old_and_quick{1000, "old"};
    const LapRecord slow{3000, "new"};
    EXPECT_TRUE(slow.outranks(old_and_quick, "new"));
    EXPECT_FALSE(old_and_quick.outranks(slow, "new"));
    EXPECT_TRUE((LapRecord{2999, "new"}).outranks(slow, "new"));
    EXPECT_FALSE(slow.outranks(slow, "new"));
}

TEST(Cups, PointsAddUpOverFourRacesAndThenItIsOver) {
    EXPECT_FALSE(cup_with_places({1, 2, 8}).is_over());
    const Cup cup = cup_with_places({1, 2, 8, 1, 1});
    EXPECT_TRUE(cup.is_over());
    const std::vector<Cup::Standing> table = cup.table();
    EXPECT_EQ(table[0].racer, 1);
    EXPECT_EQ(table[0].points, 8 + 10 + 10 + 8);
    EXPECT_EQ(table[1].points, 10 + 8 + 1 + 10);
    EXPECT_EQ(table[1].last_points, 10);
    EXPECT_EQ(cup.place(), 2);
}

TEST(Cups, TheLatestRaceSettlesATie) {
    EXPECT_EQ(cup_with_places({2, 1}).place(), 1);
    EXPECT_EQ(cup_with_places({1, 2}).place(), 2);
}

TEST(Cups, ARaceThatLacksARacerIsNotCounted) {
    Cup cup;
    cup.add_race(std::vector<std::size_t>{0, 1});
    cup.add_race(std::vector<std::size_t>{0, 0, 2, 3, 4, 5, 6, 7});
    EXPECT_TRUE(cup.races.empty());
}

TEST(Cups, EachRaceHasTheSameRivalsWhoMakeOtherMistakes) {
    const RaceSetup first = cup_with_places({}).next_race(entrant_in(CarId::Truck));
    const RaceSetup second = cup_with_places({3}).next_race(entrant_in(CarId::Truck));
    EXPECT_EQ(second.cars, max_racers);
    EXPECT_EQ(second.skill, Skill::Medium);
    EXPECT_EQ(second.rival_cars, first.rival_cars);
    EXPECT_EQ(second.players[0].handling, spec_of(CarId::Truck).handling);
    EXPECT_NE(second.seed, first.seed);
}

TEST(Cups, TheLaterCupIsKeptOrElseTheOneThatIsFurtherOn) {
    EXPECT_TRUE(cup_with_places({}, 2000).supersedes(cup_with_places({1, 1, 1})));
    EXPECT_TRUE(cup_with_places({8, 8}).supersedes(cup_with_places({1})));
    EXPECT_FALSE(cup_with_places({1}).supersedes(cup_with_places({8})));
}

TEST(Cups, VersionOneOpensAndNothingCutShortOrPaddedDoes) {
    using namespace std::string_literals;
    const std::string stored = "\1\xe8\3\0\0\0\0\0\0\1\2\0\2\1\1\2\0\3\4\5\6\7"s;
    EXPECT_EQ(encode(cup_with_places({3})), stored);
    EXPECT_EQ(decode_cup(stored), cup_with_places({3}));
    for (std::size_t size = 0; size < stored.size(); ++size) EXPECT_FALSE(decode_cup(stored.substr(0, size))) << size;
    EXPECT_FALSE(decode_cup(stored + '\0'));
}

TEST(Cups, WhateverOpensAfterDamageCanBeRaced) {
    Random random(1);
    int opened = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        std::string bytes = encode(cup_with_places({2, 5, 1}));
        bytes[random.below(bytes.size())] = static_cast<char>(random.below(12));
        const std::optional<Cup> cup = decode_cup(bytes);
        if (!cup) continue;
        ++opened;
        EXPECT_EQ(encode(*cup), bytes);
        EXPECT_LE(cup->place(), 8);
        EXPECT_THAT(cup->rival_cars, testing::Each(testing::Lt(CarId::Rod)));
    }
    EXPECT_GT(opened, 100);
}

TEST(Garage, APodiumOnEasyEarnsTheFirstCar) {
    EXPECT_THAT(earned_by({}), ElementsAre(CarId::Buggy));
    EXPECT_THAT(earned_by({{VenueId::Garden, Skill::Hard, 4}, {.place = 0}}), ElementsAre(CarId::Buggy));
    EXPECT_THAT(earned_by({{VenueId::Kitchen, Skill::Easy, 3}}), ElementsAre(CarId::Buggy, CarId::Truck));
    EXPECT_TRUE(is_earned(CarId::Rod, {}));
}

TEST(Garage, ABetterTrophyEarnsAllThatALesserOneWould) {
    EXPECT_THAT(earned_by({{VenueId::Shop, Skill::Easy, 1}}), ElementsAre(CarId::Buggy, CarId::Truck));
    EXPECT_THAT(earned_by({{VenueId::Shop, Skill::Hard, 1}}),
                ElementsAre(CarId::Buggy, CarId::Truck, CarId::Coupe, CarId::Formula));
    EXPECT_THAT(earned_by({{VenueId::Kitchen, Skill::Medium, 1}, {VenueId::Garden, Skill::Easy, 1}}),
                ElementsAre(CarId::Buggy, CarId::Truck, CarId::Kart, CarId::Rally));
}

TEST(Garage, EveryLockedCarSaysHowToEarnIt) {
    for (const CarSpec& spec : all_cars()) EXPECT_EQ(how_to_earn(spec.car).empty(), is_earned(spec.car, {}));
}

TEST(Garage, RivalsHaveAMixOfCarsAndNoneThatIsFasterThanThePlayersBest) {
    const std::vector<CarId> at_first = fair_rival_cars({});
    EXPECT_GT(at_first.size(), 1);
    for (const CarId car : at_first) EXPECT_LE(spec_of(car).handling.top_speed_mps, Handling().top_speed_mps);
    const std::vector<Trophy> coupe{{VenueId::Shop, Skill::Medium, 1}};
    EXPECT_EQ(fair_rival_cars(coupe).size(), all_cars().size());
}

TEST(Garage, NoTwoCarsHaveTheSameBarsAndNoBarIsCutOff) {
    std::set<std::vector<float>> seen;
    for (const CarSpec& spec : all_cars()) {
        std::vector<float> shares;
        for (const Rating& rating : ratings_of(spec.handling)) shares.push_back(rating.share);
        EXPECT_THAT(shares, testing::Each(testing::AllOf(testing::Gt(0.08f), testing::Lt(1.0f)))) << spec.name;
        EXPECT_TRUE(seen.insert(shares).second) << spec.name;
    }
}

}  // namespace
}  // namespace yard::rc
