#include "server/http/form.h"

#include <gtest/gtest.h>

#include "server/http/message.h"

namespace yard::server {
namespace {

TEST(Form, FieldsAreDecodedOnceAndTheFirstOfANameCounts) {
    const Form form("surname=x&name=A+B%2B%2526&name=second&empty=&bare");
    EXPECT_EQ(form["name"], "A B+%26");
    for (const char* name : {"empty", "bare", "absent"}) EXPECT_EQ(form[name], "");
}

TEST(Form, ABrokenEscapeStaysAsItIs) { EXPECT_EQ(percent_decoded("%zz%-1%+1%4"), "%zz%-1%+1%4"); }

TEST(Form, EveryByteSurvivesEncoding) {
    std::string bytes;
    for (int byte = 0; byte < 256; ++byte) bytes += static_cast<char>(byte);
    EXPECT_EQ(Form("all=" + percent_encoded(bytes))["all"], bytes);
}

TEST(Cookies, AreFoundByTheirWholeName) {
    const Headers headers{{"cookie", "not_id=1; other=2"}, {"Cookie", "a=3; id=4=; id=5"}};
    EXPECT_EQ(cookie_value(headers, "id"), "4=");
    EXPECT_EQ(cookie_value(headers, "i"), "");
}

}  // namespace
}  // namespace yard::server
