#include "server/http/router.h"

#include <algorithm>
#include <optional>

#include "server/http/content_type.h"
#include "server/http/file_response.h"
#include "server/http/urls.h"

namespace yard::server {
namespace {

constexpr std::size_t none = std::string_view::npos;

struct Target {
    std::string_view path;         ///< From the site's root. Empty only for the bare sub-path.
    std::string_view query;        ///< With its question mark, or empty.
    bool had_punctuation = false;  ///< At its end, from the sentence it was copied out of. It has been removed.
};

/// A client that talks to a proxy sends a whole URL, and a server must accept one too.
std::string_view without_origin(std::string_view text) {
    if (!text.starts_with("http://") && !text.starts_with("https://")) return text;
    const std::size_t path_start = text.find('/', text.find("//") + 2);
    return path_start == none ? "/" : text.substr(path_start);
}

std::optional<Target> split_target(std::string_view text, std::string_view sub_path) {
    // The query is copied into redirects, so it may hold nothing that could end a header.
    if (!std::ranges::all_of(text, [](char byte) { return byte > ' ' && byte <= '~'; })) return std::nullopt;
    const std::size_t query_start = std::min(text.find('?'), text.size());
    const std::string_view path = without_origin(text.substr(0, query_start));
    if (!path.starts_with('/')) return std::nullopt;
    return Target{.path = without_sub_path(path, sub_path), .query = text.substr(query_start)};
}

std::optional<Target> parse_target(const Request& request, std::string_view sub_path) {
    const std::optional<Target> sent = split_target(request.target, sub_path);
    // Only a link can have been in a sentence. A script's query may well end in a mark, as a search does.
    if (!sent || (request.method != "GET" && request.method != "HEAD") || sent->path.starts_with("/api/")) return sent;
    const std::string_view link = without_punctuation(request.target);
    std::optional<Target> meant = split_target(link, sub_path);
    if (meant) meant->had_punctuation = link != request.target;
    return meant;
}

std::string_view parent_of(std::string_view path) { return path.substr(0, path.rfind('/')); }

/// The route that a path spells: "/about" for "/about", "/about/" and "/about/index.html".
std::string_view route_of(std::string_view path) {
    return path.ends_with('/') || path.ends_with("/index.html") ? parent_of(path) : path;
}

/// A page's relative base is right at this one path only.
std::string_view canonical_path(std::string_view route) { return route.empty() ? "/" : route; }

/// Empty if there is none but the hub, or if the path names a file: a script must not be answered with a page.
std::string_view nearest_ancestor_page(const Site& site, std::string_view path) {
    if (path.substr(parent_of(path).size()).contains('.')) return {};
    std::string_view nearest;
    // Searched from the root with a bounded depth, so that a path of thousands of slashes costs no more.
    constexpr int max_depth = 16;
    std::size_t end = path.find('/', 1);
    for (int depth = 0; depth < max_depth && end != none; ++depth, end = path.find('/', end + 1)) {
        if (site.page(path.substr(0, end))) nearest = path.substr(0, end);
    }
    return nearest;
}

Response redirect(Status status, const Site& site, Target target) {
    std::string location = site.sub_path();
    location.append(target.path).append(target.query);
    return {.status = status, .headers = {{"Location", std::move(location)}, {"Cache-Control", "no-cache"}}};
}

Response method_not_allowed(const std::string& allowed) {
    Response response = plain_response(Status::MethodNotAllowed, "This address allows only " + allowed + '.');
    response.headers.emplace_back("Allow", allowed);
    return response;
}

bool is_hidden(std::string_view path) { return path.contains("/_") && !path.starts_with("/assets/"); }

Response site_response(const Site& site, Target target, const Headers& headers) {
    if (is_hidden(target.path)) return not_found(site);
    const std::string_view page_route = route_of(target.path);
    if (const SiteFile* page = site.page(page_route)) {
        const std::string_view canonical = canonical_path(page_route);
        if (target.path == canonical && !target.had_punctuation)
            return file_response(*page, Caching::Revalidate, headers);
        return redirect(Status::MovedPermanently, site, {canonical, target.query});
    }
    if (const SiteFile* file = site.file(target.path)) {
        const bool is_named_by_content = target.path.starts_with("/assets/") || target.path.starts_with("/models/");
        Response response = file_response(*file, is_named_by_content ? Caching::Forever : Caching::Revalidate, headers);
        // A page among these holds its own script, which the site's policy would not let it run.
        if (target.path.starts_with("/downloads/")) response.headers.emplace_back("Content-Disposition", "attachment");
        return response;
    }
    const std::string_view ancestor = nearest_ancestor_page(site, target.path);
    return ancestor.empty() ? not_found(site) : redirect(Status::Found, site, {ancestor, target.query});
}

bool matches(std::string_view pattern, std::string_view path, const Site& site) {
    if (!pattern.ends_with("/*")) return pattern == path;
    return parent_of(pattern) == parent_of(path) && (is_hidden(path) || (!site.page(path) && !site.file(path)));
}

/// Null unless the path is in a ** route's folder, and the site shows nothing there.
const Route* folder_route(const Site& site, std::span<const Route> routes, std::string_view path) {
    const auto found = std::ranges::find_if(routes, [&](const Route& candidate) {
        const std::string_view folder = parent_of(candidate.path);
        return candidate.path.ends_with("/**") && path.starts_with(folder) &&
               (path.size() == folder.size() || path[folder.size()] == '/');
    });
    if (found == routes.end() || site.file(without_punctuation(path)) || site.page(route_of(path))) return nullptr;
    return &*found;
}

std::string methods_of(const Route& route) { return std::string(route.method == "GET" ? "GET, HEAD" : route.method); }

RouteRequest routed(const Request& request, Target target) {
    return {request, std::string(target.path), Form(target.query.substr(target.query.empty() ? 0 : 1)),
            Form(request.body)};
}

/// Nothing if no route has that path.
std::optional<Answer> route_answer(const Site& site, std::span<const Route> routes, Target target,
                                   const Request& request) {
    const std::string_view path = route_of(target.path);
    const std::string method = request.method == "HEAD" ? "GET" : request.method;
    std::string allowed;
    for (const Route& candidate : routes) {
        if (!matches(candidate.path, path, site)) continue;
        if (candidate.method != method) {
            allowed.append(allowed.empty() ? "" : ", ").append(methods_of(candidate));
            continue;
        }
        if (method == "GET" && (path != target.path || target.had_punctuation))
            return redirect(Status::MovedPermanently, site, {path, target.query});
        return candidate.answer(routed(request, {path, target.query}));
    }
    if (allowed.empty()) return std::nullopt;
    return method_not_allowed(allowed);
}

}  // namespace

Answer route(const Site& site, std::span<const Route> routes, const Request& request) {
    const std::optional<Target> sent = split_target(request.target, site.sub_path());
    const Route* taker = sent ? folder_route(site, routes, sent->path) : nullptr;
    if (sent && taker != nullptr) {
        const bool is_allowed = taker->method == (request.method == "HEAD" ? "GET" : request.method);
        return is_allowed ? taker->answer(routed(request, *sent)) : method_not_allowed(methods_of(*taker));
    }
    const std::optional<Target> target = parse_target(request, site.sub_path());
    std::optional<Answer> answer = target ? route_answer(site, routes, *target, request) : std::nullopt;
    return answer ? std::move(*answer) : route(site, request);
}

Response route(const Site& site, const Request& request) {
    const std::optional<Target> target = parse_target(request, site.sub_path());
    if (!target) return plain_response(Status::BadRequest, "The target must be a path in printable ASCII.");
    if (request.method != "GET" && request.method != "HEAD") return method_not_allowed("GET, HEAD");
    if (target->path == "/healthz") return plain_response(Status::Ok, "ok");
    return site_response(site, *target, request.headers);
}

bool is_upload(const Site& site, std::span<const Route> routes, const Request& request) {
    const std::optional<Target> target = parse_target(request, site.sub_path());
    if (!target) return false;
    const auto taker = std::ranges::find_if(routes, [&](const Route& candidate) {
        return candidate.method == request.method && matches(candidate.path, route_of(target->path), site);
    });
    return taker != routes.end() && taker->takes_upload;
}

Response not_found(const Site& site) {
    return {.status = Status::NotFound,
            .headers = {{"Content-Type", std::string(content_type_of("404.html"))}, {"Cache-Control", "no-cache"}},
            .body = site.not_found_page()};
}

}  // namespace yard::server
