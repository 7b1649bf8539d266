// What a machine does once it is switched on.
#include <set>

#include <gmock/gmock.h>

#include "games/pc/sim/startup.h"
#include "games/pc/sim/stress_test.h"

namespace yard::pc {
namespace {

using testing::HasSubstr;

Condition with(FaultId fault) { return {.faults = FaultSet().set(fault)}; }
Reading settled(const Condition& condition) { return reading_at(condition, stress_test_s); }

TEST(StressTest, TheMachineOnShowWarmsUpToItsListedFigures) {
    const Reading reading = settled({});
    EXPECT_NEAR(reading.cpu_celsius, 57, 0.5);
    EXPECT_NEAR(reading.gpu_celsius, 56, 0.5);
    EXPECT_EQ(reading.fps, 90);
    EXPECT_FALSE(reading.is_throttling);
    EXPECT_LT(reading_at({}, 0).cpu_celsius, reading_at({}, 2).cpu_celsius);
    EXPECT_LT(reading_at({}, 0).noise_dba, reading.noise_dba);
    EXPECT_EQ(reading_at({}, 600).cpu_celsius, reading.cpu_celsius);
}

TEST(StressTest, TooLittlePasteMattersAndTooMuchHardlyDoes) {
    const float good = settled({}).cpu_celsius;
    EXPECT_GT(settled({.paste = 2}).cpu_celsius, good + 10);
    EXPECT_EQ(settled({.paste = min_good_paste}).cpu_celsius, good);
    EXPECT_NEAR(settled({.paste = max_paste}).cpu_celsius, good + 1, 1);
    EXPECT_THAT(workmanship_text({.paste = 2}), HasSubstr("too thin"));
    EXPECT_EQ(workmanship_text({}), "");
}

TEST(StressTest, PoorAirflowIsHotterAndLouder) {
    const Reading good = settled({});
    for (const Condition& poor :
         {Condition{{.flips = {.rear = true}}}, Condition{{.flips = {true, true}}}, with(SnaggedFan), with(Dust)}) {
        EXPECT_GT(settled(poor).gpu_celsius, good.gpu_celsius + 5);
        EXPECT_GT(settled(poor).noise_dba, good.noise_dba + 2);
    }
}

TEST(StressTest, AnOverheatedOrStarvedCpuLosesFrames) {
    for (const Condition& hot : {with(Dust), with(DriedPaste), Condition{{picks_from("u2k4g3p2")}}}) {
        EXPECT_TRUE(settled(hot).is_throttling);
        EXPECT_EQ(settled(hot).cpu_celsius, cpu_limit_celsius);
    }
    EXPECT_LT(settled(with(Dust)).fps, 90);
    EXPECT_LT(settled({.is_single_channel = true}).fps, 90);
}

TEST(StressTest, QuietPartsAreQuieterAndAWornFanDrownsThem) {
    EXPECT_LT(settled({{picks_from("k5g5f3")}}).noise_dba, settled({}).noise_dba - 10);
    EXPECT_GT(settled(with(WornFan)).noise_dba, 50);
}

TEST(Startup, TheFirstThingToGoWrongHidesTheRest) {
    Condition condition;
    EXPECT_EQ(startup_of(condition).halt, Halt::None);
    for (const FaultId earlier : {Dust, NoPaste, DeadDrive, DeadCard, ProudStick, LooseCpuLead, DeadSupply}) {
        condition.faults.set(earlier);
        EXPECT_STREQ(startup_of(condition).symptom, all_faults()[earlier].symptom);
    }
    EXPECT_THAT(boot_lines(condition), testing::IsEmpty());
    EXPECT_EQ(boot_lines(with(DeadDrive)).back(), "No boot drive found.");
}

TEST(Startup, PartsThatDoNotSuitEachOtherGoWrongAsTheyWould) {
    EXPECT_EQ(startup_of({{picks_from("m1u1")}}).light, DebugLight::Cpu);
    EXPECT_EQ(startup_of({{picks_from("m1p4")}}).halt, Halt::CutsOut);
}

TEST(Startup, NoTwoFaultsOfARoundGiveTheSameClueOnAnyTier) {
    for (const Tier tier : {Tier::Easy, Tier::Normal, Tier::Hard}) {
        std::set<std::string> clues;
        for (const Fault& fault : all_faults()) {
            if (fault.from_tier) EXPECT_TRUE(clues.insert(fault.clue(tier)).second) << fault.name;
        }
    }
}

}  // namespace
}  // namespace yard::pc
