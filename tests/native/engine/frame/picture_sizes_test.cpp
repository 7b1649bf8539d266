#include "engine/frame/picture_sizes.h"

#include <gmock/gmock.h>

namespace yard {
namespace {

using glm::ivec2;
using testing::Each;
using testing::ElementsAre;

TEST(PictureSizes, OnlyAPictureThatIsTooWideIsShrunkAndItKeepsItsShape) {
    const std::vector<ivec2> sizes{{4096, 4096}, {9000, 3000}, {16384, 1}, {3, 5}};
    EXPECT_THAT(decoded_sizes(sizes), ElementsAre(ivec2(4096), ivec2(2250, 750), ivec2(4096, 1), ivec2(3, 5)));
}

TEST(PictureSizes, WhenAllAreTooMuchTheLargestGiveWay) {
    std::vector<ivec2> sizes(12, ivec2(4096));
    sizes.emplace_back(512);
    const std::vector<ivec2> decoded = decoded_sizes(sizes);
    EXPECT_THAT(std::span(decoded).first(12), Each(ivec2(1024)));
    EXPECT_EQ(decoded.back(), ivec2(512));
}

}  // namespace
}  // namespace yard
