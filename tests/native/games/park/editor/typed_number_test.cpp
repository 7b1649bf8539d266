#include "games/park/editor/workbench.h"

namespace yard::park::editor {
namespace {

using testing::HasSubstr;

class TypedNumbers : public Builder {
protected:
    TypedNumbers() { place("cone", {7, 7}); }
    [[nodiscard]] const Item& cone() const { return item("cone-1"); }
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
        type("cone-1", "X", "7");
        type("cone-1", "X", text);
        EXPECT_EQ(cone().position.x, value) << text;
    }
    type("cone-1", "Heading", "22,5°");
    EXPECT_EQ(cone().heading_degrees, 22.5);
}

TEST_F(TypedNumbers, MayHaveTheirThousandsMarked) {
    for (const char* text : {"1 234,5", "1\u202f234.5 kg", "1,234.5", "1.234,5", "1'234.5", "١٬٢٣٤٫٥"}) {
        type("cone-1", "Mass", "7");
        type("cone-1", "Mass", text);
        EXPECT_EQ(cone().mass_kg, 1234.5) << text;
    }
    for (const char* text : {"1,000", "1.000", "1 000 s"}) {
        set("Time limit", "7");
        set("Time limit", text);
        EXPECT_EQ(map().time_limit_s, 1000) << text;
    }
}

TEST_F(TypedNumbers, ThatCouldMeanTwoThingsAreAskedAbout) {
    type("cone-1", "X", "1,234");
    EXPECT_EQ(refusal(), R"(X "1,234" could mean 1.234 or 1234. Type 1.2340 or 1234.)");
    EXPECT_EQ(cone().position.x, 7);
    type("cone-1", "Mass", "7");
    type("cone-1", "Mass", "1.500");
    EXPECT_THAT(refusal(), HasSubstr("could mean 1.5 or 1500"));
    EXPECT_EQ(cone().mass_kg, 7);
}

TEST_F(TypedNumbers, ThatAreNoneChangeNothing) {
    for (const char* text : {"2 5", "2,5,1", "1.2.3", "25 cm", "2 kg", "0x10", "inf", "nan", "-", ",", "--2", "2-",
                             "2e", "1 23,4", "½", "m", "\xff"}) {
        type("cone-1", "X", "7");
        type("cone-1", "X", text);
        EXPECT_THAT(refusal(), HasSubstr("X must be a number from -500 to 500, not")) << text;
        EXPECT_EQ(cone().position.x, 7) << text;
    }
}

}  // namespace
}  // namespace yard::park::editor
