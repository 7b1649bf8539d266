#include "games/pc/sim/power_sequence.h"

#include <gtest/gtest.h>

namespace yard::pc {
namespace {

constexpr float after_the_run_s = 60;
// In parts_with_fans.
constexpr std::size_t front_fan = 1;
constexpr std::size_t cooler_fan = 2;
constexpr std::size_t card_fan = 3;

PowerSequence run_with(FaultId fault) {
    Condition condition;
    condition.faults.set(fault);
    return PowerSequence(condition);
}

int fans_turning(const Activity& activity) {
    return static_cast<int>(std::ranges::count_if(activity.fans, [](float speed) { return speed > 0; }));
}

TEST(PowerOn, FansStartInOrderAndThenFollowTheReading) {
    const PowerSequence run({});
    for (int fan = 0; fan < 4; ++fan) {
        const Activity activity = run.at(0.1f + 0.25f * fan);
        EXPECT_EQ(fans_turning(activity), fan + 1);
        EXPECT_GT(activity.fans[fan], 0);
    }
    const Reading hot = reading_at({}, stress_test_s);
    EXPECT_EQ(run.at(after_the_run_s).fans, (std::array{hot.case_fans, hot.case_fans, hot.cpu_fan, hot.card_fan}));
}

TEST(PowerOn, TheDebugLightsStepThroughAndGoOutAsTheMonitorWakes) {
    const PowerSequence run({});
    std::vector<DebugLight> seen;
    for (int tick = 0; tick < 200; ++tick) {
        const Activity activity = run.at(0.01f + tick * 0.05f);
        if (seen.empty() || seen.back() != activity.light) seen.push_back(activity.light);
        EXPECT_EQ(activity.screen == Screen::Off, activity.light != DebugLight::None) << tick;
    }
    EXPECT_EQ(seen, (std::vector{DebugLight::Cpu, DebugLight::Memory, DebugLight::Graphics, DebugLight::Boot,
                                 DebugLight::None}));
}

TEST(PowerOn, ItPostsThenTestsAndKeepsItsResultForTheEnd) {
    const PowerSequence run({});
    EXPECT_EQ(run.at(wake_s - 0.1f).lines, 0);
    EXPECT_EQ(run.at(wake_s).lines, 1);
    EXPECT_EQ(run.at(wake_s).screen, Screen::Firmware);
    const Activity testing = run.at(test_start_s + 1);
    EXPECT_EQ(testing.screen, Screen::StressTest);
    EXPECT_EQ(testing.lines, 6);
    EXPECT_FALSE(testing.is_over);
    const Activity end = run.at(after_the_run_s);
    EXPECT_EQ(end.lines, 10);
    EXPECT_TRUE(end.is_over);
    EXPECT_GT(end.reading.cpu_celsius, testing.reading.cpu_celsius);
    EXPECT_EQ(run.symptom(), "");
}

TEST(PowerOn, EachFaultEndsAsItsHaltSaysWithItsLightOn) {
    struct Ending {
        bool has_power;
        Screen screen;
    };
    constexpr std::array<Ending, 6> endings{{{false, Screen::Off},
                                             {false, Screen::Off},
                                             {true, Screen::NoSignal},
                                             {true, Screen::Firmware},
                                             {false, Screen::NoSignal},
                                             {true, Screen::StressTest}}};
    for (const Fault& fault : all_faults()) {
        SCOPED_TRACE(fault.name);
        const PowerSequence run = run_with(fault.id());
        const Activity end = run.at(after_the_run_s);
        const Ending& expected = endings[std::to_underlying(fault.halt)];
        EXPECT_TRUE(end.is_over);
        EXPECT_EQ(end.has_power, expected.has_power);
        EXPECT_EQ(fans_turning(end) > 0, expected.has_power);
        EXPECT_EQ(end.screen, expected.screen);
        EXPECT_EQ(end.light, fault.light);
        EXPECT_EQ(end.rattles, fault.id() == WornFan);
        EXPECT_TRUE(run.symptom().starts_with(fault.symptom));
        EXPECT_EQ(run.symptom().contains("light is on"), fault.light != DebugLight::None);
    }
}

TEST(PowerOn, ATwitchJerksEveryFanAndADeadSupplyNone) {
    EXPECT_EQ(fans_turning(run_with(LooseCpuLead).at(0.1f)), 4);
    EXPECT_EQ(fans_turning(run_with(LooseCpuLead).at(0.4f)), 0);
    EXPECT_EQ(fans_turning(run_with(DeadSupply).at(0.1f)), 0);
    EXPECT_EQ(run_with(DeadSupply).at(0.1f).light, DebugLight::None);
}

TEST(PowerOn, AFaultOfOneFanLeavesTheRestTurning) {
    for (const float seconds : {1.0f, after_the_run_s}) {
        EXPECT_EQ(run_with(SnaggedFan).at(seconds).fans[front_fan], 0);
        EXPECT_EQ(fans_turning(run_with(SnaggedFan).at(seconds)), 3);
        EXPECT_EQ(run_with(DeadCard).at(seconds).fans[card_fan], 0);
        EXPECT_EQ(fans_turning(run_with(DeadCard).at(seconds)), 3);
        EXPECT_EQ(run_with(LooseCardLead).at(seconds).fans[card_fan], 1);
        EXPECT_LT(run_with(LooseCardLead).at(seconds).fans[cooler_fan], 1);
    }
}

TEST(PowerOn, WithNoPasteItDiesDuringTheTest) {
    const PowerSequence run = run_with(NoPaste);
    const Activity before = run.at(test_start_s + cut_out_s - 0.1f);
    EXPECT_EQ(before.screen, Screen::StressTest);
    EXPECT_TRUE(before.reading.is_throttling);
    EXPECT_FALSE(run.at(test_start_s + cut_out_s + 0.1f).has_power);
}

}  // namespace
}  // namespace yard::pc
