// The saves that a signed-in player keeps on the server.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "apps/serve/test_server.h"

namespace yard::serve {
namespace {

class KeptSaves : public testing::Test {
protected:
    static nlohmann::json fetch(Browser& browser, const std::string& have = "") {
        return nlohmann::json::parse(browser.get("/api/saves?have=" + have).body);
    }

    test::Reply replace(const std::string& revision, const std::string& file) {
        return ada.upload("/api/saves?account=ada&revision=" + revision, file);
    }

    std::string keep(const std::string& revision, const std::string& file) {
        return nlohmann::json::parse(replace(revision, file).body).at("revision");
    }

    TestServer host;
    Browser ada{host, "ada"};
};

TEST_F(KeptSaves, AreSentOnlyToADeviceThatLacksThem) {
    EXPECT_EQ(fetch(ada), (nlohmann::json{{"account", "ada"}, {"revision", ""}}));
    const std::string revision = keep("", R"({"é":1})");
    EXPECT_EQ(fetch(ada), (nlohmann::json{{"account", "ada"}, {"revision", revision}, {"file", R"({"é":1})"}}));
    EXPECT_FALSE(fetch(ada, revision).contains("file"));
    EXPECT_EQ(header_value(ada.get("/api/saves").headers, "Cache-Control"), "no-store");
}

TEST_F(KeptSaves, AreNotReplacedByADeviceThatHasNotSeenThem) {
    const std::string first = keep("", "one");
    EXPECT_EQ(replace("", "stale").status, 409);
    EXPECT_NE(keep(first, "two"), first);
    EXPECT_EQ(replace(first, "stale").status, 409);
    EXPECT_EQ(fetch(ada)["file"], "two");
}

TEST_F(KeptSaves, HaveALimit) {
    const std::string revision = keep("", std::string(6'000'000, 'x'));
    test::Client client(host);
    client.send("POST /api/saves?account=ada&revision=" + revision + "&token=" + token_in(ada.get("/api/me").body) +
                " HTTP/1.1\r\nHost: localhost\r\n" + ada.headers() + "Content-Length: 6000001\r\n\r\n");
    EXPECT_THAT(client.read_reply(), testing::FieldsAre(413, testing::_, testing::HasSubstr("limit of 6 MB")));
    EXPECT_EQ(fetch(ada, revision)["revision"], revision);
}

TEST_F(KeptSaves, BelongToOneAccount) {
    const std::string revision = keep("", "Ada's");
    Browser bob(host, "bob");
    for (const std::string& replaced : {std::string(), revision})
        EXPECT_EQ(bob.upload("/api/saves?account=ada&revision=" + replaced, "Bob's").status, 409);
    EXPECT_EQ(fetch(bob)["revision"], "");
    EXPECT_EQ(bob.act("/api/saves/delete").status, 200);
    EXPECT_EQ(fetch(ada)["file"], "Ada's");
}

TEST_F(KeptSaves, ChangeOnlyWithTheAntiForgeryToken) {
    const std::string revision = keep("", "one");
    EXPECT_EQ(ada.post("/api/saves?account=ada&revision=" + revision, {}).status, 400);
    EXPECT_EQ(ada.post("/api/saves/delete", {}).status, 400);
    EXPECT_EQ(fetch(ada)["file"], "one");
}

TEST_F(KeptSaves, GoOnRequestOrWithTheAccount) {
    keep("", "one");
    EXPECT_EQ(ada.act("/api/saves/delete").status, 200);
    EXPECT_EQ(fetch(ada)["revision"], "");

    keep("", "two");
    const storage::AccountId account = host.store().accounts().at(0).id;
    ASSERT_TRUE(host.accounts().remove("ada"));
    EXPECT_EQ(host.store().player_saves(account).file, "");
    Browser namesake(host, "ada");
    EXPECT_EQ(fetch(namesake)["revision"], "");
}

}  // namespace
}  // namespace yard::serve
