#include "games/rc/careful_driver.h"
#include "games/rc/model_player.h"
#include "games/rc/sim/shop/shop.h"
#include "games/rc/test_floor.h"
#include "games/rc/toy_town/toy_town.h"
#include "kits/town/maps/map_file.h"
#include "support/files.h"

namespace yard::rc {
namespace {

const PlayerSkill& expert = skills.back();

/// By the physics world's own rays, it rolls a point from the car toward the aim: up ramps and kerbs, and off edges.
bool is_anything_between(const VenueWorld& world, Vec3 car, Vec3 aim) {
    constexpr float height_m = 0.12f;
    const int parts = static_cast<int>(glm::distance(on_ground(car), on_ground(aim)) / 0.1f) + 1;
    const Vec3 part = at_height(on_ground(aim - car) / static_cast<float>(parts), 0);
    for (int done = 0; done < parts; ++done, car += part) {
        if (const auto ground = world.ground_under(car, 20)) car.y += height_m - ground->distance_m;
        if (world.physics().cast(car, glm::normalize(part), glm::length(part), VenueWorld::scenery)) return true;
    }
    return false;
}

/// Somewhere level that has room for a car: on the floor, under furniture or on top of it.
Vec3 open_place(const VenueWorld& world, Random& random, const Bounds& within) {
    while (true) {
        const Vec3 point{random.between(within.min.x, within.max.x), random.between(within.min.y, within.max.y),
                         random.between(within.min.z, within.max.z)};
        const auto ground = world.ground_under(point, 20);
        if (!ground || ground->normal.y < 0.95f) continue;
        const Vec3 place = point + y_axis * (chassis::ride_height_m - ground->distance_m);
        const auto is_near = [&](const auto& thing) {
            const Vec3 beyond = glm::abs(thing.pose.to_local(place + y_axis * 0.25f)) - thing.size / 2.0f;
            return glm::length(glm::max(beyond, 0.0f)) < 0.3f;
        };
        const Venue& venue = world.venue();
        if (std::ranges::none_of(venue.solids, is_near) && std::ranges::none_of(venue.loose, is_near)) return place;
    }
}

struct Trip : Drive {
    Trip(Venue place, Mode mode) : Drive(std::move(place), mode) {}

    testing::Message where() {
        return testing::Message() << position().x << ", " << position().y << ", " << position().z;
    }

    void put_somewhere(const Bounds& within) {
        car().place({open_place(round.world(), random, within), facing(random.between(-pi, pi))});
        racer().recovery = Recovery(car().pose());
    }

    /// Carries the car after the arrow, and checks each aim on the way.
    void trace(const auto& has_arrived) {
        for (int hop = 0; !has_arrived(); ++hop) {
            const std::optional<Aim> aim = navigator.aim(round, racer());
            if (!aim) FAIL() << "No arrow at " << where();
            ASSERT_FALSE(is_anything_between(round.world(), position(), aim->point)) << where();
            ASSERT_LT(hop, 300) << where();
            car().place({aim->point + y_axis * (chassis::ride_height_m + 0.03f)});
            step({});
        }
    }

    /// A model player drives after the arrow. Returns whether it arrived in time.
    bool follow(int limit_s, const auto& has_arrived) {
        const int last_step = round.steps_played() + limit_s * steps_per_second;
        const auto aim = [&] { return navigator.aim(round, racer()); };
        model_play(round, {expert, random.next()}, aim,
                   [&] { return has_arrived() || round.steps_played() > last_step; });
        return has_arrived();
    }

    Navigator navigator{venue};
    Random random{1};
};

constexpr Bounds all_of_the_shop{{-50, 0.3f, -40}, {50, 7, 40}};

TEST(RcArrow, FromAnywhereInTheShopItLeadsToEachStarAndNeverThroughAnythingSolid) {
    Trip trip(shop().venue, Mode::Race);
    for (int place = 0; place < 240 && !HasFailure(); ++place) {
        trip.put_somewhere(all_of_the_shop);
        SCOPED_TRACE(trip.where() << " to star " << place % 8);
        trip.racer().checkpoints = place % 8;
        trip.trace([&] { return trip.racer().checkpoints > place % 8; });
    }
}

TEST(RcArrow, ItKeepsToThePaintedCourseRoundALap) {
    const std::vector<Vec3>& line = shop().venue.racing_line;
    Trip trip(shop().venue, Mode::Race);
    std::vector<float> nearest_m(line.size(), 100);
    trip.trace([&] {
        for (std::size_t point = 0; point < line.size(); ++point) {
            nearest_m[point] =
                std::min(nearest_m[point], glm::distance(on_ground(line[point]), on_ground(trip.position())));
        }
        return trip.racer().checkpoints == 8;
    });
    EXPECT_THAT(nearest_m, testing::Each(testing::Lt(4)));
}

TEST(RcArrow, ItLeadsToEveryPrizeInTheShopHoweverHighOrHidden) {
    Trip trip(shop().venue, Mode::Hunt);
    for (int score = 0; !trip.round.has_ended() && !HasFailure(); score = trip.racer().score) {
        trip.put_somewhere(all_of_the_shop);
        trip.trace([&] { return trip.racer().score > score; });
    }
    EXPECT_EQ(trip.racer().score, 130 * Round::prize_points);
}

TEST(RcArrow, ADriverWhoFollowsItFromAnywhereGetsToTheStar) {
    Trip trip(shop().venue, Mode::Race);
    for (int place = 0; place < 24; ++place) {
        trip.put_somewhere(all_of_the_shop);
        SCOPED_TRACE(trip.where() << " to star " << place % 8);
        trip.racer().checkpoints = place % 8;
        EXPECT_TRUE(trip.follow(90, [&] { return trip.racer().checkpoints > place % 8; })) << trip.where();
    }
}

TEST(RcArrow, ADriverWhoFollowsItWinsTheTreasureHunt) {
    Trip trip(shop().venue, Mode::Treasure);
    EXPECT_TRUE(trip.follow(300, [&] { return trip.round.winner().has_value(); }));
}

TEST(RcArrow, InEveryToyTownItLeadsToTheBayAndThenGoes) {
    int places_with_a_way = 0;
    for (const auto& file : std::filesystem::directory_iterator(test::checkout / "content/park/levels")) {
        SCOPED_TRACE(file.path().filename());
        Trip trip(toy_town_of(maps::read_map(test::read_file(file.path())).value()).venue, Mode::Free);
        const auto has_arrived = [&] { return trip.racer().has_found_bay; };
        const auto aim = [&] { return trip.navigator.aim(trip.round, trip.racer()); };
        CarefulDriver driver;
        while (!has_arrived() && trip.round.steps_played() < 60 * steps_per_second) {
            const std::optional<Aim> shown = aim();
            for (int step = 0; step < 4; ++step) trip.step({driver.decide(shown, trip.racer())});
        }
        EXPECT_EQ(trip.count(Event::Kind::Bay), 1);
        EXPECT_FALSE(aim());

        Bounds streets = trip.venue.streets.value_or(Bounds{});
        streets.min.y = streets.max.y = 0.1f;
        for (int place = 0; place < 6; ++place) {
            trip.round.add_car(0);
            trip.put_somewhere(streets);
            if (!aim()) continue;  // A few towns are fenced all round.
            trip.trace(has_arrived);
            ++places_with_a_way;
        }
    }
    EXPECT_GT(places_with_a_way, 110);
}

TEST(RcArrow, ThereIsNoneWhereThereIsNoWay) {
    Venue venue = floor_with({{{6, 2, 6}, {{0, 1, 30}}}});
    venue.checkpoints = {{0, 3, 30}};
    Trip trip(venue, Mode::Clock);
    EXPECT_FALSE(trip.navigator.aim(trip.round, trip.racer()));
}

TEST(RcModelPlayers, EachGetsToTheFirstStarOfBeatTheClockAndMostWin) {
    Navigator navigator(shop().venue);
    int wins = 0;
    for (const PlayerSkill& skill : skills) {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Round round(shop().venue, Mode::Clock);
            round.add_car(0);
            const Racer& racer = *round.racer(0);
            const auto aim = [&] { return navigator.aim(round, racer); };
            model_play(round, {skill, seed}, aim, [&] { return seed > 3 && racer.checkpoints > 0; });
            EXPECT_GT(racer.checkpoints, 0) << skill.name << " " << seed;
            if (round.winner()) ++wins;
        }
    }
    EXPECT_GE(wins, 7) << "of 9";
}

}  // namespace
}  // namespace yard::rc
