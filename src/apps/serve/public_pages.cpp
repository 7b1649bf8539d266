#include "apps/serve/public_pages.h"

#include <algorithm>

#include "games/pc/sim/sheet.h"
#include "server/common/ascii.h"
#include "server/http/file_response.h"
#include "server/http/page_template.h"
#include "server/http/security_headers.h"

namespace yard::serve {
namespace {

using server::PageTemplate;
using server::Route;
using server::RouteRequest;

constexpr std::string_view build_path = "/pc/build";

/// Adds the site's address and the security headers.
class PageSender {
public:
    explicit PageSender(const server::Options& options) {
        // Never the request's own host, which anyone can set. Without a public URL, previews name no address.
        if (options.public_url) site_url_ = options.public_url->origin + options.public_url->sub_path + '/';
        std::vector<std::string> ancestors = options.frame_ancestors;
        if (!std::ranges::contains(ancestors, "'self'")) ancestors.insert(ancestors.begin(), "'self'");
        headers_ = server::security_headers(ancestors);
    }

    [[nodiscard]] server::TemplateValues with_site_url(server::TemplateValues values = {{"query", ""}}) const {
        values.emplace_back("site_url", site_url_);
        return values;
    }

    [[nodiscard]] server::Response send(const server::SiteFile& page, const RouteRequest& request) const {
        server::Response response = file_response(page, server::Caching::Revalidate, request.headers);
        std::ranges::copy(headers_, std::back_inserter(response.headers));
        return response;
    }

private:
    std::string site_url_;
    server::Headers headers_;
};

/// Only the catalogue's own words reach the page: the code is read, and written afresh.
Result<Route> with_shared_builds(const Route& shipped, const PageSender& sender, const server::Site& site) {
    return PageTemplate::load(site, "_filled/pc/build/shared.html").transform([&](const PageTemplate& page) {
        const auto answer = [shipped, sender, page](const RouteRequest& request) -> server::Answer {
            const auto parameter = [&](const char* name) { return std::string(request.query[name]); };
            const pc::Build build = pc::build_from({parameter("b"), parameter("flip"), parameter("empty")});
            if (build == pc::Build{}) return shipped.answer(request);
            server::TemplateValues values = pc::sheet_of(build, pc::judge(build));
            values.emplace_back("query", pc::link_to(build).query());
            return sender.send(page.as_file(sender.with_site_url(std::move(values)), request.headers), request);
        };
        return Route{"GET", build_path, answer};
    });
}

}  // namespace

Result<std::vector<Route>> public_routes(const server::Options& options, const server::Site& site) {
    std::vector<Route> routes;
    const server::SiteFile* list = site.file("/_filled/paths.txt");
    if (!list) return routes;
    const PageSender sender(options);
    for (const std::string_view path : server::split_list(*list->plain(), '\n')) {
        const Result<PageTemplate> page = PageTemplate::load(site, "_filled" + std::string(path) + "/index.html");
        if (!page) return failure(page.error());
        const auto answer = [sender, file = page->as_file(sender.with_site_url())](const RouteRequest& request) {
            return sender.send(file, request);
        };
        const Route fixed{"GET", path, answer};
        const Result<Route> route = path == build_path ? with_shared_builds(fixed, sender, site) : fixed;
        if (!route) return failure(route.error());
        routes.push_back(*route);
    }
    return routes;
}

}  // namespace yard::serve
