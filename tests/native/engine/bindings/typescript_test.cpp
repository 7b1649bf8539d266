#include "engine/bindings/typescript.h"

#include <cstdint>
#include <vector>

#include <gtest/gtest.h>

#include "engine/core/result.h"

namespace yard::js {
namespace {

enum class Light : std::uint8_t { Red, RedAndAmber, Green };
enum class Status : std::uint16_t { NotFound = 404, NotAllowed };

struct Junction {
    Light main_road;
    bool is_3d;
};

}  // namespace

template <>
inline constexpr int first_enumerator<Status> = 404;

namespace {

TEST(TypeScript, MembersAndEnumeratorsAreNamedInCamelCase) {
    EXPECT_EQ((member_name<Junction, 0>()), "mainRoad");
    EXPECT_EQ((member_name<Junction, 1>()), "is3d");
    EXPECT_EQ(typescript_of<Light>(), "'red' | 'redAndAmber' | 'green'");
}

TEST(TypeScript, OnlyTheValueOfAnEnumeratorConverts) {
    EXPECT_EQ(enum_cast<Status>(405), Status::NotAllowed);
    for (const int value : {0, 403, 406}) EXPECT_EQ(enum_cast<Status>(value), std::nullopt);
}

TEST(TypeScript, ContainersNameWhatTheyHold) {
    EXPECT_EQ(typescript_of<std::vector<std::optional<Junction>>>(), "(Junction | undefined)[]");
    EXPECT_EQ(typescript_of<Result<std::shared_ptr<Junction>>>(), "Junction | string");
    EXPECT_EQ((typescript_of<std::pair<std::string_view, Vec2>>()), "[string, Point]");
}

}  // namespace
}  // namespace yard::js
