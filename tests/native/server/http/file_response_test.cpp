#include <gtest/gtest.h>

#include "server/http/router.h"
#include "server/http/sample_site.h"

namespace yard::server {
namespace {

constexpr const char* script = "/assets/park-2b.js";

Response fetch(const char* target, const Headers& headers = {}) {
    return route(sample_site(), {.target = target, .headers = headers});
}

std::string script_accepting(const char* codings) { return *fetch(script, {{"accept-encoding", codings}}).body; }

TEST(Negotiation, TheBestCompressionOnOfferIsSent) {
    EXPECT_EQ(script_accepting("gzip, deflate, br, zstd"), "script, brotli");
    EXPECT_EQ(script_accepting("*"), "script, brotli");
    EXPECT_EQ(script_accepting("GZIP"), "script, gzip");
    EXPECT_EQ(script_accepting("zstd, brotli"), "script");
    EXPECT_EQ(*fetch(script).body, "script");
}

TEST(Negotiation, WeightsAreHonoured) {
    EXPECT_EQ(script_accepting("br;q=0, gzip"), "script, gzip");
    EXPECT_EQ(script_accepting("br ; Q=0.000, *"), "script, gzip");
    EXPECT_EQ(script_accepting("br;q=0.4, gzip;q=0.5"), "script, gzip");
    EXPECT_EQ(script_accepting("gzip;q=0.001"), "script, gzip");
    EXPECT_EQ(script_accepting("br;q=0.5, identity"), "script");
    EXPECT_EQ(script_accepting("br;q=high, ;, gzip;q="), "script");
    EXPECT_EQ(fetch(script, {{"Accept-Encoding", "*;q=0"}}).status, Status::NotAcceptable);
}

TEST(Negotiation, TheCodingIsNamedOnlyWhenThereIsOne) {
    const Headers brotli{{"Accept-Encoding", "br"}};
    EXPECT_EQ(header_value(fetch(script, brotli).headers, "Content-Encoding"), "br");
    EXPECT_EQ(header_value(fetch("/assets/font-1a.woff2", brotli).headers, "Content-Encoding"), "");
    EXPECT_EQ(*fetch("/nope", brotli).body, R"(<base href="/">lost)");
    EXPECT_EQ(header_value(fetch(script).headers, "Vary"), "Accept-Encoding");
}

TEST(Files, HaveTheTypesThatBrowsersInsistOn) {
    const auto type_of = [](const char* target) {
        return header_value(fetch(target, {{"Accept-Encoding", "br"}}).headers, "Content-Type");
    };
    EXPECT_EQ(type_of("/assets/park-3c.wasm"), "application/wasm");
    EXPECT_EQ(type_of(script), "text/javascript; charset=utf-8");
    EXPECT_EQ(type_of("/park"), "text/html; charset=utf-8");
}

TEST(Caching, OnlyAssetsThatExistAreKeptForever) {
    EXPECT_EQ(header_value(fetch(script).headers, "Cache-Control"), "public, max-age=31536000, immutable");
    for (const char* target : {"/park", "/park/", "/robots.txt", "/assets/missing.js"}) {
        EXPECT_EQ(header_value(fetch(target).headers, "Cache-Control"), "no-cache") << target;
    }
}

TEST(Caching, AnUnchangedPageIsNotSentAgain) {
    const std::string etag = header_value(fetch("/park").headers, "ETag");
    for (const std::string& listed : {etag, "W/" + etag, "\"old\", " + etag, std::string("*")}) {
        const Response response = fetch("/park", {{"If-None-Match", listed}});
        EXPECT_EQ(response.status, Status::NotModified) << listed;
        EXPECT_EQ(header_value(response.headers, "ETag"), etag);
        EXPECT_EQ(*response.body, "");
    }
    EXPECT_EQ(fetch("/park/free", {{"If-None-Match", etag}}).status, Status::Ok);
}

TEST(Caching, EachCodingHasItsOwnTag) {
    const std::string plain_etag = header_value(fetch(script).headers, "ETag");
    EXPECT_EQ(fetch(script, {{"If-None-Match", plain_etag}, {"Accept-Encoding", "br"}}).status, Status::Ok);
}

}  // namespace
}  // namespace yard::server
