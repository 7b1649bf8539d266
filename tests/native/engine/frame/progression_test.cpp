#include "engine/frame/progression.h"

#include <string>
#include <utility>

#include <gtest/gtest.h>

namespace yard {
namespace {

/// A renderer on a driver that takes this many frames over whatever it is given.
struct ProgressingDriver {
    std::size_t triangles = 1000;
    int frames_of_work = 1;
    Progression::Programs compiled = Progression::Programs::Ready;

    Progression progression;
    Progression::Programs programs = Progression::Programs::Unasked;
    int busy_frames = 0;

    /// A letter for its work, a capital if that is shown at once, or + for showing earlier work.
    std::string frame(bool has_changed, bool at_once = false) {
        const bool is_busy = --busy_frames > 0;
        if (programs == Progression::Programs::Compiling && !is_busy) programs = compiled;
        const auto [work, shows] = progression.next({1.0 / 60, has_changed, triangles, programs, is_busy, at_once});
        if (work == Progression::Work::None) return shows && !std::exchange(is_shown, true) ? "+" : "";
        if (work == Progression::Work::Compile) programs = Progression::Programs::Compiling;
        if (!shows) busy_frames = frames_of_work;
        is_shown = shows;
        return {(shows ? " BCPF" : " bcpf")[std::to_underlying(work)]};
    }

    std::string move(int frames) {
        std::string steps;
        for (int count = 0; count < frames; ++count) steps += frame(true);
        return steps;
    }

    std::string rest() {
        std::string steps;
        for (int count = 0; count < 1000 && progression.is_refining(); ++count) steps += frame(false);
        EXPECT_FALSE(progression.is_refining());
        EXPECT_EQ(progression.plain_share(), 0);
        return steps;
    }

    bool is_shown = false;
};

TEST(Progression, ALightModelShowsPlainlyBeforeAnythingElseIsCompiledAndIsFinishedFromThenOn) {
    ProgressingDriver driver{.frames_of_work = 30};
    EXPECT_EQ(driver.rest(), "Pcf+");
    EXPECT_EQ(driver.move(3), "FFF");
    EXPECT_EQ(driver.rest(), "");
}

TEST(Progression, AHeavyModelOnASlowDriverIsNeverWaitedForAndIsPlainWhileItMoves) {
    ProgressingDriver driver{.triangles = 1'000'000, .frames_of_work = 10};
    EXPECT_EQ(driver.rest(), "Bp+cf+");
    EXPECT_EQ(driver.move(12), "p+p");
    EXPECT_EQ(driver.rest(), "+f+");
}

TEST(Progression, AHeavyModelThatProvesQuickIsFinishedWhileItMovesUntilAFarHeavierOneComes) {
    ProgressingDriver driver{.triangles = 1'000'000};
    EXPECT_EQ(driver.rest(), "Bp+cf+");
    EXPECT_EQ(driver.move(2), "FF");
    driver.triangles *= 3;
    EXPECT_EQ(driver.move(1), "p");
}

TEST(Progression, TheFinishedPictureFadesIn) {
    ProgressingDriver driver;
    for (int count = 0; count < 8; ++count) driver.frame(false);
    EXPECT_GT(driver.progression.plain_share(), 0);
    EXPECT_LT(driver.progression.plain_share(), 1);
    EXPECT_TRUE(driver.progression.is_refining());
}

TEST(Progression, APictureThatIsToBeKeptIsFinishedAtAnyMoment) {
    for (int frames = 0; frames < 80; ++frames) {
        ProgressingDriver driver{.triangles = 1'000'000, .frames_of_work = 10};
        for (int count = 0; count < frames; ++count) driver.frame(false);
        EXPECT_TRUE(driver.progression.next({.refines_at_once = true}).shows);
        EXPECT_EQ(driver.progression.latest_picture(), Progression::Work::Finished);
        EXPECT_FALSE(driver.progression.is_refining());
    }
}

TEST(Progression, IfTheDriverRefusesAProgramThePlainPictureStays) {
    ProgressingDriver driver{.compiled = Progression::Programs::Refused};
    EXPECT_EQ(driver.rest(), "Pc");
    EXPECT_EQ(driver.move(2), "PP");
}

}  // namespace
}  // namespace yard
