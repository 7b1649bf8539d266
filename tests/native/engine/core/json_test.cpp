#include "engine/core/json.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace yard::json {
namespace {

using testing::HasSubstr;

std::string fault_in(std::string_view text) { return parse(text).error_or("none"); }

std::string fault_reading(std::string_view text, void (*read)(const Field&)) {
    std::string fault;
    read(Field(*parse(text).value(), fault));
    return fault;
}

TEST(Json, ASyntaxErrorIsPlacedAlikeWhateverTheLineEnds) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        const std::string text = std::string("{").append(end).append(end).append(R"( "é": x})");
        EXPECT_THAT(fault_in(text), HasSubstr("line 3, column 7"));
    }
}

TEST(Json, AByteOrderMarkIsSkippedAndTakesNoColumn) {
    EXPECT_EQ(fault_in("\ufeff{}"), "none");
    EXPECT_THAT(fault_in("\ufeff{x"), HasSubstr("line 1, column 2"));
}

TEST(Json, OtherEncodingsAndTrailingBytesAreRefused) {
    EXPECT_THAT(fault_in("[\"caf\xe9\"]"), HasSubstr("ill-formed UTF-8"));
    EXPECT_THAT(fault_in("\xff\xfe{"), HasSubstr("UTF-8 at line 1, column 1"));
    EXPECT_THAT(fault_in(std::string("{}\0x", 4)), HasSubstr("zero byte"));
    EXPECT_THAT(fault_in("[1e999]"), HasSubstr("too large"));
    EXPECT_THAT(fault_in(""), HasSubstr("end of input"));
}

TEST(Json, ASyntaxErrorSaysWhatWasExpected) {
    EXPECT_THAT(fault_in("oops"), HasSubstr("expected a value."));
    EXPECT_THAT(fault_in("{a: 1}"), HasSubstr("expected a key in double quotes"));
    EXPECT_THAT(fault_in(R"({"a" 1})"), HasSubstr("expected ':'"));
    EXPECT_THAT(fault_in(R"({"a\"": [] "é": 2})"), HasSubstr("expected ',' and a key"));
    EXPECT_THAT(fault_in("[1}"), HasSubstr("or ']'"));
    EXPECT_THAT(fault_in("[1,\n]"), HasSubstr("trailing comma"));
    EXPECT_THAT(fault_in("[1.]"), HasSubstr("expected a digit"));
    EXPECT_THAT(fault_in("{} {}"), HasSubstr("the end of the file"));
}

TEST(Json, ABadStringSaysWhatIsWrongWithIt) {
    EXPECT_THAT(fault_in("[\"é\n\"]"), HasSubstr("closing quote"));
    for (const char* text : {R"(["C:\maps"])", R"(["\é"])", R"(["\u12"])", R"(["\ud800 "])"})
        EXPECT_THAT(fault_in(text), HasSubstr("invalid escape")) << text;
}

TEST(Json, TheLimitsThemselvesPass) {
    EXPECT_EQ(fault_in(std::string(32, '[') + std::string(32, ']')), "none");
    EXPECT_THAT(fault_in(std::string(33, '[') + std::string(33, ']')), HasSubstr("more than 32 levels"));
    EXPECT_THAT(fault_in(std::string(max_bytes, '[')), HasSubstr("more than 32 levels"));
    EXPECT_EQ(fault_in("1" + std::string(max_bytes - 1, ' ')), "none");
    EXPECT_THAT(fault_in("1" + std::string(max_bytes, ' ')), HasSubstr("2,000,000 bytes"));
}

TEST(Json, ARepeatedKeyIsAFaultOnlyIfItIsRead) {
    constexpr std::string_view text = R"({"a": 1, "b": {"c": [1]}, "b": {"c": [2]}})";
    EXPECT_EQ(fault_reading(text, [](const Field& root) { std::ignore = root["a"].whole(0, 9); }), "");
    EXPECT_EQ(fault_reading(text, [](const Field& root) { std::ignore = root["b"]["c"]; }),
              "b is given more than once.");
}

TEST(Json, OnlyTheFirstFaultIsKept) {
    const auto read = [](const Field& root) {
        for (const Field& item : root["a"].list(9)) std::ignore = item["b"].boolean();
    };
    EXPECT_EQ(fault_reading(R"({"a": [{"b": true}, {"b": 1}, {}]})", read), "a[1].b must be true or false, not 1.");
}

TEST(Json, AnyBytesGiveADocumentOrAMessageOfOneLine) {
    EXPECT_TRUE(rc::check([] {
        const auto text = *rc::gen::container<std::string>(
            rc::gen::oneOf(rc::gen::elementOf(std::string("{}[]\",:\\u0.e-1\n")), rc::gen::arbitrary<char>()));
        RC_ASSERT(std::ranges::all_of(fault_in(text), [](char byte) { return byte >= ' '; }));
    }));
}

}  // namespace
}  // namespace yard::json
