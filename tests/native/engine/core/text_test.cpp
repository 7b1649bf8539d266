#include "engine/core/text.h"

#include <gtest/gtest.h>

namespace yard {
namespace {

TEST(Text, QuotedTextCannotMoveATerminalsCursor) {
    EXPECT_EQ(in_quotes("a\x1b[2J\u009b\n"), "\"a\ufffd[2J\ufffd\ufffd\"");
    EXPECT_EQ(in_quotes("\xc3\n"), "\"\ufffd\ufffd\"");
}

TEST(Text, LongTextIsCutBetweenCharacters) {
    const std::string start(99, 'a');
    EXPECT_EQ(in_quotes(start + "éé"), "\"" + start + "é…\"");
}

TEST(Text, LengthAndBlanknessAreAsInJavaScript) {
    EXPECT_EQ(utf16_length("aé€🚗"), 5);
    EXPECT_TRUE(is_blank(" \t\u00a0\u3000"));
    EXPECT_FALSE(is_blank(" à "));
}

}  // namespace
}  // namespace yard
