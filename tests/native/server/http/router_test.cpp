#include "server/http/router.h"

#include <algorithm>
#include <utility>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "server/http/sample_site.h"

namespace yard::server {
namespace {

/// The status, then where it redirects to or else the body.
std::string visit(std::string target, std::string_view sub_path = "") {
    const Response response = route(sample_site(sub_path), {.target = std::move(target)});
    return std::to_string(std::to_underlying(response.status)) + ' ' + header_value(response.headers, "Location") +
           *response.body;
}

TEST(Routing, PagesAreServedWithoutATrailingSlash) {
    EXPECT_EQ(visit("/"), "200 hub");
    EXPECT_EQ(visit("/park"), "200 title");
    EXPECT_EQ(visit("/park/play/courtyard?quality=high"), "200 courtyard");
}

TEST(Routing, OtherSpellingsOfAPageRedirectAndKeepTheQuery) {
    EXPECT_EQ(visit("/park/free/?map=a%20b"), "301 /park/free?map=a%20b");
    EXPECT_EQ(visit("/park/index.html"), "301 /park");
    EXPECT_EQ(visit("/index.html?a"), "301 /?a");
}

TEST(Routing, ARouteForAFolderGetsEachPathAsSentUnlessTheSiteShowsSomethingThere) {
    const Site site = sample_site("/games");
    const std::vector<Route> routes{
        {"GET", "/assets/**", [](const RouteRequest& request) { return Response{.body = make_body(request.path)}; }}};
    const auto ask = [&](std::string target, std::string method = "GET") {
        return std::get<Response>(route(site, routes, {std::move(method), std::move(target)}));
    };
    for (const std::string path : {"/assets", "/assets/", "/assets/a%20(2)", "/assets/a/_b/index.html"})
        EXPECT_EQ(*ask("/games" + path + "?c").body, path);
    EXPECT_EQ(*ask("/assets/park-2b.js").body, "script");
    EXPECT_EQ(ask("/assetsmore").status, Status::NotFound);
    EXPECT_EQ(ask("/assets/a", "POST").status, Status::MethodNotAllowed);
}

TEST(Routing, AnUnknownRouteGoesToItsNearestAncestorPage) {
    EXPECT_EQ(visit("/park/play/nope?a=1"), "302 /park?a=1");
    EXPECT_EQ(visit("/park/play/"), "302 /park");
    EXPECT_EQ(visit("/park/free/v1.2/more"), "302 /park/free");
}

TEST(Routing, ALinkSurvivesThePunctuationOfItsSentence) {
    for (const std::string mark : {".",
                                   ",",
                                   ";",
                                   ":",
                                   "!",
                                   "?",
                                   ")",
                                   "]",
                                   ">",
                                   "\"",
                                   "'",
                                   ").",
                                   "...",
                                   "%22",
                                   "%3E",
                                   "%2e",
                                   "%E2%80%9D",
                                   "%e2%80%a6",
                                   "%C2%A0%C2%BB",
                                   "%E3%80%8D%E3%80%82",
                                   "%EF%BC%8C"}) {
        EXPECT_EQ(visit("/park/play/courtyard" + mark), "301 /park/play/courtyard") << mark;
        EXPECT_EQ(visit("/games/park?car=rod" + mark, "/games"), "301 /games/park?car=rod") << mark;
        EXPECT_EQ(visit("/" + mark), "301 /") << mark;
        EXPECT_EQ(visit("/robots.txt" + mark), "200 robots") << mark;
    }
    EXPECT_EQ(visit("/park?part=%E9%BD%BF%E8%BD%AE"), "200 title");
    EXPECT_EQ(visit("/park?part=a_"), "200 title");
    EXPECT_EQ(visit("//example.org,"), R"(404 <base href="/">lost)");
}

TEST(Routing, TheHubIsNoFallback) {
    EXPECT_EQ(visit("/nope"), R"(404 <base href="/">lost)");
    EXPECT_EQ(visit("/parking/lot"), R"(404 <base href="/">lost)");
    EXPECT_EQ(visit("//example.org/"), R"(404 <base href="/">lost)");
}

TEST(Routing, AMissingFileIsNotFoundRatherThanRedirected) {
    for (const char* target : {"/park/missing.js", "/assets/park-2b.js.br", "/404.html", "/park/nope/index.html"}) {
        EXPECT_EQ(visit(target), R"(404 <base href="/">lost)") << target;
    }
}

TEST(Routing, AWholeUrlIsReadAsItsPath) {
    EXPECT_EQ(visit("http://example.org/park/?a"), "301 /park?a");
    EXPECT_EQ(visit("https://example.org?next=/park"), "200 hub");
}

TEST(Routing, ATargetThatIsNotAPrintablePathIsRefused) {
    for (const char* target : {"", "*", "park", "/park/?a\r\nSet-Cookie: b", "/café"}) {
        EXPECT_EQ(route(sample_site(), {.target = target}).status, Status::BadRequest) << target;
    }
}

TEST(Routing, OnlyGetAndHeadAreAllowed) {
    EXPECT_EQ(route(sample_site(), {.method = "HEAD"}).status, Status::Ok);
    const Response response = route(sample_site(), {.method = "POST"});
    EXPECT_EQ(response.status, Status::MethodNotAllowed);
    EXPECT_EQ(header_value(response.headers, "Allow"), "GET, HEAD");
}

TEST(SubPath, TheProxyMayStripItOrNot) {
    for (const std::string kept : {"/games", ""}) {
        EXPECT_EQ(visit(kept + "/", "/games"), "200 hub");
        EXPECT_EQ(visit(kept + "/park/free", "/games"), "200 free play");
        EXPECT_EQ(visit(kept + "/assets/park-3c.wasm", "/games"), "200 module");
        EXPECT_EQ(visit(kept + "/healthz", "/games"), "200 ok\n");
        EXPECT_EQ(visit(kept + "/park/", "/games"), "301 /games/park");
        EXPECT_EQ(visit(kept + "/park/nope", "/games"), "302 /games/park");
        EXPECT_EQ(visit(kept + "/nope", "/games"), R"(404 <base href="/games/">lost)");
    }
}

TEST(SubPath, OnItsOwnItGainsASlash) { EXPECT_EQ(visit("/our/games?a", "/our/games"), "301 /our/games/?a"); }

TEST(SubPath, OnlyWholeSegmentsMatchIt) { EXPECT_EQ(visit("/park", "/pa"), "200 title"); }

TEST(SubPath, OneNamedAfterAPageWorksWhenTheProxyKeepsIt) {
    EXPECT_EQ(visit("/park/", "/park"), "200 hub");
    EXPECT_EQ(visit("/park/park", "/park"), "200 title");
}

/// Pieces of real routes mixed with awkward ones, since wholly random bytes would never get past the first check.
rc::Gen<std::string> any_target() {
    const auto route_piece = rc::gen::element<std::string>("/", "/games", "/park", "/free", "/index.html", "?",
                                                           "/assets/park-2b.js", "/nope");
    const auto awkward_piece = rc::gen::element<std::string>("/..", "//example.org", "\\", "%2e%2e", "%0d%0a", "\r\n",
                                                             ".br", "#", "http://example.org", "/404.html");
    const auto piece = rc::gen::weightedOneOf<std::string>(
        {{12, route_piece}, {4, awkward_piece}, {1, rc::gen::arbitrary<std::string>()}});
    return rc::gen::map(rc::gen::resize(5, rc::gen::container<std::vector<std::string>>(piece)),
                        [](const auto& pieces) { return std::ranges::fold_left(pieces, std::string(), std::plus{}); });
}

void check_stays_inside(const Site& site, const std::string& target) {
    const Response response = route(site, {.target = target});
    for (const Header& header : response.headers) {
        RC_ASSERT(std::ranges::all_of(header.value, [](char byte) { return byte >= ' ' && byte <= '~'; }));
    }
    if (const std::string location = header_value(response.headers, "Location"); !location.empty()) {
        RC_ASSERT(location.starts_with(site.sub_path() + '/'));
        RC_ASSERT(header_value(route(site, {.target = location}).headers, "Content-Type").starts_with("text/html"));
        RC_ASSERT(route(site, {.target = location}).status == Status::Ok);
    }
    if (response.status == Status::Ok) {
        RC_ASSERT(std::ranges::contains(sample_contents(), *response.body, &FileContents::value_type::second));
    }
}

TEST(Routing, NoTargetEscapesTheSiteOrBreaksAHeader) {
    const Site at_root = sample_site();
    const Site under_sub_path = sample_site("/games");
    EXPECT_TRUE(rc::check([&] {
        for (const std::string& target : *rc::gen::container<std::vector<std::string>>(30, any_target())) {
            check_stays_inside(at_root, target);
            check_stays_inside(under_sub_path, target);
        }
    }));
}

}  // namespace
}  // namespace yard::server
