#include "engine/bindings/typescript.h"

#include <cstdint>
#include <vector>

#include <gtest/gtest.h>

#include "engine/core/result.h"

namespace yard::js {
namespace {

enum class Light : std::uint8_t { Red, RedAndAmber, Green };

struct Junction {
    Light main_road;
    bool is_3d;
};

TEST(TypeScript, MembersAndEnumeratorsAreNamedInCamelCase) {
    EXPECT_EQ((member_name<Junction, 0>()), "mainRoad");
    EXPECT_EQ((member_name<Junction, 1>()), "is3d");
    EXPECT_EQ(typescript_of<Light>(), "'red' | 'redAndAmber' | 'green'");
}

TEST(TypeScript, ContainersNameWhatTheyHold) {
    EXPECT_EQ(typescript_of<std::vector<std::optional<Junction>>>(), "(Junction | undefined)[]");
    EXPECT_EQ(typescript_of<Result<std::shared_ptr<Junction>>>(), "Junction | string");
    EXPECT_EQ((typescript_of<std::pair<std::string_view, Vec2>>()), "[string, Point]");
}

}  // namespace
}  // namespace yard::js
