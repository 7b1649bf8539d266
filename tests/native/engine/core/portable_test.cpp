#include "engine/core/portable.h"

#include <cmath>

#include <gtest/gtest.h>

#include "engine/core/random.h"

namespace yard {
namespace {

TEST(PortableMaths, AgreesWithTheStandardLibrary) {
    Random random(1);
    for (int sample = 0; sample < 5000; ++sample) {
        const float wide = random.between(-40, 40);
        const float unit = random.between(-1, 1);
        ASSERT_FLOAT_EQ(portable::sin(wide), std::sin(wide));
        ASSERT_FLOAT_EQ(portable::cos(wide), std::cos(wide));
        ASSERT_FLOAT_EQ(portable::tan(unit), std::tan(unit));
        ASSERT_FLOAT_EQ(portable::atan2(unit, wide / 40), std::atan2(unit, wide / 40));
        ASSERT_FLOAT_EQ(portable::asin(unit), std::asin(unit));
        ASSERT_FLOAT_EQ(portable::acos(unit), std::acos(unit));
        ASSERT_FLOAT_EQ(portable::exp(wide), std::exp(wide));
        ASSERT_FLOAT_EQ(portable::pow(std::abs(wide), unit), std::pow(std::abs(wide), unit));
    }
}

TEST(PortableMaths, QuarterTurnsAreExact) {
    EXPECT_EQ(portable::sin_cos_degrees(90).cos, 0);
    EXPECT_EQ(portable::sin_cos_degrees(90).sin, 1);
    EXPECT_EQ(portable::sin_cos_degrees(-180).sin, 0);
    EXPECT_EQ(portable::sin_cos_degrees(-180).cos, -1);
    EXPECT_EQ(portable::sin_cos_degrees(270).sin, -1);
}

TEST(PortableMaths, ArgumentsAtTheEdgeStayFinite) {
    EXPECT_EQ(portable::atan2(0, 0), 0);
    EXPECT_EQ(portable::acos(1.0001f), 0);
    EXPECT_EQ(portable::pow(0, 0.5f), 0);
    EXPECT_EQ(portable::exp(-1e30f), 0);
}

}  // namespace
}  // namespace yard
