// How another's car moves when its poses cross two slow and unsteady links, and a real Race between them.
#include <gtest/gtest.h>

#include "engine/core/random.h"
#include "engine/net/race_client.h"
#include "server/parties/test_race.h"

namespace yard::parties {
namespace {

constexpr float car_speed_mps = 15;

/// One way of a socket. As with TCP, a late message holds up those behind it.
class SlowLink {
public:
    explicit SlowLink(std::uint64_t seed) : random_(seed) {}

    void send(const std::vector<std::string>& messages, int now_ms) {
        for (const std::string& bytes : messages)
            in_flight_.emplace_back(now_ms + delay_ms - jitter_ms + random_.below(2 * jitter_ms + 1), bytes);
    }

    void deliver(int now_ms, const std::function<bool(std::string_view)>& receive) {
        for (; !in_flight_.empty() && in_flight_.front().first <= now_ms; in_flight_.pop_front())
            EXPECT_TRUE(receive(in_flight_.front().second));
    }

private:
    static constexpr int delay_ms = 150;
    static constexpr int jitter_ms = 50;

    Random random_;
    std::deque<std::pair<int, std::string>> in_flight_;
};

/// What Bob's page shows of Ada's car in one of its frames.
struct Sighting {
    double time_s;
    double speed_mps;
    double lag_s;
};

struct Conditions {
    std::uint64_t seed = 1;
    int frames_per_second = 60;
    int stall_from_ms = 0;  ///< Of Bob's link from the server.
    int stall_until_ms = 0;
};

/// Ada drives along X at a steady speed for half a minute.
std::vector<Sighting> watch_ada(const Conditions& conditions) {
    struct End {
        net::PlayerKey player;
        int frames_per_second;
        SlowLink up;
        SlowLink down;
        net::RaceClient client;
        int frames = 0;
    };
    const std::uint64_t seed = 4 * conditions.seed;
    std::array ends{End{1, conditions.frames_per_second, SlowLink(seed), SlowLink(seed + 1), net::RaceClient()},
                    End{2, 60, SlowLink(seed + 2), SlowLink(seed + 3), net::RaceClient()}};
    TestRace test;
    for (const End& end : ends) test.join(end.player);
    std::vector<Sighting> sightings;
    double last_x = 0;
    for (int now_ms = 0, ticks = 0; now_ms < 30'000; ++now_ms) {
        if (ticks * 1000 <= now_ms * net::ticks_per_second) {
            ++ticks;
            test.race.tick();
        }
        const bool is_stalled = now_ms >= conditions.stall_from_ms && now_ms < conditions.stall_until_ms;
        for (End& end : ends) {
            end.up.deliver(now_ms, [&](std::string_view bytes) { return test.race.receive(end.player, bytes); });
            end.down.send(test.box.take(end.player), now_ms);
            if (!is_stalled)
                end.down.deliver(now_ms, [&](std::string_view bytes) { return end.client.receive(bytes); });
            if ((end.frames + 1) * 1000 > now_ms * end.frames_per_second) continue;
            const double time_s = static_cast<double>(++end.frames) / end.frames_per_second;
            end.client.advance(1.0 / end.frames_per_second, {Vec3(car_speed_mps * time_s, 0, 0)});
            end.up.send(end.client.take_outgoing(), now_ms);
            if (end.player == 1 || end.client.rivals().empty()) continue;
            const double x = end.client.rivals()[0].pose.position.x;
            sightings.push_back(
                {time_s, (x - std::exchange(last_x, x)) * end.frames_per_second, time_s - x / car_speed_mps});
        }
    }
    return sightings;
}

struct Smoothness {
    int frames = 0;
    double mean_error = 0;  ///< Of the speed from one frame to the next, as a share of the true speed.
    double worst_error = 0;
    double worst_lag_s = 0;
};

Smoothness smoothness_after(double from_s, const std::vector<Sighting>& sightings) {
    Smoothness all;
    for (const Sighting& seen : sightings) {
        if (seen.time_s < from_s) continue;
        const double error = std::abs(seen.speed_mps / car_speed_mps - 1);
        all.mean_error += (error - all.mean_error) / ++all.frames;
        all.worst_error = std::max(all.worst_error, error);
        all.worst_lag_s = std::max(all.worst_lag_s, seen.lag_s);
    }
    return all;
}

TEST(AnothersCar, MovesSmoothlyThrough150MsOfDelayAnd50OfJitterEachWay) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        SCOPED_TRACE(seed);
        const std::vector<Sighting> sightings = watch_ada({seed, std::array{30, 60, 144}[seed % 3]});
        const Smoothness smoothness = smoothness_after(sightings.at(0).time_s + 1, sightings);
        EXPECT_GT(smoothness.frames, 28 * 60);
        EXPECT_LT(smoothness.mean_error, 0.03);
        EXPECT_LT(smoothness.worst_error, 0.2);  // A freeze is 1, and a step backwards more.
        EXPECT_LT(smoothness.worst_lag_s, 0.6);
    }
}

TEST(AnothersCar, CatchesUpAfterAStallAndNeverGoesBackwards) {
    const std::vector<Sighting> sightings = watch_ada({.stall_from_ms = 5'000, .stall_until_ms = 9'000});
    EXPECT_GE(std::ranges::min(sightings, {}, &Sighting::speed_mps).speed_mps, 0);
    EXPECT_LT(smoothness_after(9.1, sightings).worst_lag_s, 1.2);
    const Smoothness later = smoothness_after(16, sightings);
    EXPECT_LT(later.worst_lag_s, 0.6);
    EXPECT_LT(later.worst_error, 0.2);
}

}  // namespace
}  // namespace yard::parties
