#include <gmock/gmock.h>

#include "engine/editor/form.h"

namespace yard::editor {
namespace {

using testing::HasSubstr;

class TypedNumbers : public testing::Test {
protected:
    /// Each field starts from 7.
    void type(std::string_view label, std::string_view text) {
        x = heading = mass = time_limit = 7;
        Form form(Entry{label, text});
        form.number("X", x, {-500, 500}, "m");
        form.number("Heading", heading, {-360, 360}, "°");
        form.number("Mass", mass, {0.1, 10000}, "kg");
        form.number("Time limit", time_limit, {1, 3600, 1}, "s");
        refusal = form.verdict().error_or("");
    }

    double x = 0;
    double heading = 0;
    double mass = 0;
    int time_limit = 0;
    std::string refusal;
};

TEST_F(TypedNumbers, AreReadAsPeopleWriteThem) {
    const std::vector<std::pair<const char*, double>> spellings{{"2,5", 2.5},
                                                                {"2.5", 2.5},
                                                                {" +2,5 ", 2.5},
                                                                {",5", 0.5},
                                                                {"2,", 2},
                                                                {"0,125", 0.125},
                                                                {"1.234", 1.234},
                                                                {"1,2340", 1.234},
                                                                {"−2,5", -2.5},
                                                                {"- 2.5", -2.5},
                                                                {"2,5 m", 2.5},
                                                                {"2.5M", 2.5},
                                                                {"2 metres", 2},
                                                                {"－２．５ｍ", -2.5},
                                                                {"ー２。５", -2.5},
                                                                {"\u200f-٢٫٥", -2.5},
                                                                {"۱۲,۵", 12.5},
                                                                {"१२.५", 12.5},
                                                                {"2,5\u00a0м", 2.5},
                                                                {"1e-05", 1e-5},
                                                                {"1.234000000e+0", 1.234}};
    for (const auto& [text, value] : spellings) {
        type("X", text);
        EXPECT_EQ(x, value) << text;
    }
    type("Heading", "22,5°");
    EXPECT_EQ(heading, 22.5);
}

TEST_F(TypedNumbers, MayHaveTheirThousandsMarked) {
    for (const char* text : {"1 234,5", "1\u202f234.5 kg", "1,234.5", "1.234,5", "1'234.5", "١٬٢٣٤٫٥"}) {
        type("Mass", text);
        EXPECT_EQ(mass, 1234.5) << text;
    }
    for (const char* text : {"1,000", "1.000", "1 000 s"}) {
        type("Time limit", text);
        EXPECT_EQ(time_limit, 1000) << text;
    }
}

TEST_F(TypedNumbers, ThatCouldMeanTwoThingsAreAskedAbout) {
    type("X", "1,234");
    EXPECT_EQ(refusal, R"(X "1,234" could mean 1.234 or 1234. Type 1.2340 or 1234.)");
    EXPECT_EQ(x, 7);
    type("Mass", "1.500");
    EXPECT_THAT(refusal, HasSubstr("could mean 1.5 or 1500"));
    EXPECT_EQ(mass, 7);
}

TEST_F(TypedNumbers, ThatAreNoneChangeNothing) {
    for (const char* text : {"2 5", "2,5,1", "1.2.3", "25 cm", "2 kg", "0x10", "inf", "nan", "-", ",", "--2", "2-",
                             "2e", "1 23,4", "½", "m", "\xff"}) {
        type("X", text);
        EXPECT_THAT(refusal, HasSubstr("X must be a number from -500 to 500, not")) << text;
        EXPECT_EQ(x, 7) << text;
    }
}

}  // namespace
}  // namespace yard::editor
