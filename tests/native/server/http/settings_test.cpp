#include "server/http/settings.h"

#include <gmock/gmock.h>

namespace yard::server {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::StartsWith;

Result<Options> with(const std::string& name, const std::string& text) {
    return read_options({.command_line = {{name, {text}}}});
}

void expect_refused(const std::string& name, std::initializer_list<const char*> texts) {
    for (const char* text : texts) EXPECT_THAT(with(name, text).error_or(text), StartsWith("--" + name + ": "));
}

TEST(Settings, ByDefaultOnlyThisMachineCanConnect) {
    const Options options = read_options({}).value();
    EXPECT_EQ(options.host, "127.0.0.1");
    EXPECT_EQ(options.port, 8080);
}

TEST(Settings, OnlySignedInPlayersStartPartiesUnlessAnyoneMay) {
    EXPECT_EQ(read_options({}).value().party_starters, PartyStarters::SignedIn);
    EXPECT_EQ(with("parties", "signed-in").value().party_starters, PartyStarters::SignedIn);
    EXPECT_EQ(with("parties", "anyone").value().party_starters, PartyStarters::Anyone);
    expect_refused("parties", {"", "nobody", "true"});
}

TEST(Settings, TheCommandLineBeatsTheEnvironmentWhichBeatsTheFile) {
    SettingSources sources{
        .command_line = {{"port", {"1"}}}, .environment = {{"TINKERYARD_PORT", "2"}}, .file = {{"port", {"3"}}}};
    EXPECT_EQ(read_options(sources).value().port, 1);
    sources.command_line.clear();
    EXPECT_EQ(read_options(sources).value().port, 2);
    sources.environment["TINKERYARD_PORT"] = "";
    EXPECT_EQ(read_options(sources).value().port, 3);
}

TEST(Settings, AnErrorSaysWhereTheValueCameFrom) {
    EXPECT_EQ(with("port", "80a").error_or(""), R"(--port: "80a" is not a whole number from 0 to 65535)");
    EXPECT_THAT(read_options({.environment = {{"TINKERYARD_IDLE_TIMEOUT", "soon"}}}).error_or(""),
                StartsWith(R"(TINKERYARD_IDLE_TIMEOUT: "soon")"));
    EXPECT_EQ(read_options({.file = {{"port", {"1", "2"}}}, .file_name = "yard.toml"}).error_or(""),
              "port in yard.toml: takes one value, not 2");
}

TEST(Settings, AMistypedKeyIsAnError) {
    EXPECT_EQ(read_options({.file = {{"prot", {"1"}}}, .file_name = "yard.toml"}).error_or(""),
              R"(yard.toml: no setting is called "prot")");
}

TEST(Settings, EachLimitSetsItsOwnField) {
    const SettingTexts texts{
        {"max-header-bytes", {"2000"}}, {"max-body-bytes", {"0"}},
        {"max-connections", {"3"}},     {"max-connections-per-client", {"4"}},
        {"request-timeout", {"0.25"}},  {"idle-timeout", {"6"}},
        {"write-timeout", {"7"}},       {"shutdown-timeout", {"8"}},
        {"upload-timeout", {"5"}},
    };
    EXPECT_THAT(read_options({.command_line = texts}).value().limits,
                testing::FieldsAre(2000, 0, 3, 4, 250ms, 5s, 6s, 7s, 8s));
}

TEST(Settings, ValuesOutOfRangeAreRefused) {
    expect_refused("port", {"-1", "65536", "", "1.5", "99999999999"});
    expect_refused("max-connections", {"0"});
    expect_refused("max-header-bytes", {"1023", "65536"});
    expect_refused("request-timeout", {"0", "-1", "nan", "inf", "5s"});
    expect_refused("host", {"example.org", "1.2.3", ""});
    expect_refused("trusted-proxy", {"proxy", "10.0.0.0/33", "10.0.0.0/", "::/129", "::/-1"});
    expect_refused("log-level", {"loud"});
    expect_refused("site", {""});
}

TEST(Settings, ThePublicUrlsPathIsTheSubPath) {
    const auto parsed = [](const char* text) { return parse_public_url(text).value(); };
    EXPECT_THAT(parsed("https://example.org/"), testing::FieldsAre("https://example.org", ""));
    EXPECT_THAT(parsed("http://[::1]:81/our/games/"), testing::FieldsAre("http://[::1]:81", "/our/games"));
}

TEST(Settings, APublicUrlMustBePlain) {
    expect_refused("public-url",
                   {"/games", "example.org", "ftp://example.org", "https://", "https://*.example.org",
                    "https://example.org:65536", "https://me@example.org", "https://example.org//games",
                    "https://example.org/a/../b", "https://example.org/?a", "https://example.org/\"><b>"});
}

TEST(Settings, ListsMayBeRepeatedOrSeparatedByCommas) {
    const SettingTexts texts{{"frame-ancestor", {"self, https://a.example/", "https://*.b.example:8443"}}};
    EXPECT_THAT(read_options({.command_line = texts}).value().frame_ancestors,
                ElementsAre("'self'", "https://a.example", "https://*.b.example:8443"));
}

TEST(Settings, AFrameAncestorCannotAddToThePolicy) {
    expect_refused("frame-ancestor", {"*", "https://a.example; script-src *", "https://a.example/page", "a.example",
                                      "https://a.example\r\nX: y", "http://[::1]"});
}

}  // namespace
}  // namespace yard::server
