// router.h: decides the response to a request. A pure function: no socket, clock or file system.
#pragma once

#include <span>

#include "server/http/form.h"
#include "server/http/message.h"
#include "server/http/site.h"

namespace yard::server {

/// A request that matched a route.
struct RouteRequest : Request {
    std::string path;  ///< From the site's root.
    Form query;
    Form form;  ///< The body.
};

/// An address that code answers, rather than a file.
struct Route {
    std::string_view method;  ///< GET takes HEAD too.
    /// From the site's root. A last segment of * stands for any one at which the site shows nothing. One of **
    /// stands for any number, even none, and such a route is given each path just as it was sent.
    std::string_view path;
    std::function<Answer(const RouteRequest&)> answer;
    bool takes_upload = false;  ///< Then the request comes without its body, which an Upload asks for.
};

/// The target may begin with the site's sub-path or not, since a reverse proxy may strip it. A redirect always
/// names one of the site's own pages, under the sub-path, and one takes a sentence's punctuation off the end of a link.
/// A page whose name begins with _ is for routes to use, and has no address of its own.
[[nodiscard]] Response route(const Site& site, const Request& request);
/// The same, unless one of the routes has the request's path.
[[nodiscard]] Answer route(const Site& site, std::span<const Route> routes, const Request& request);

/// The UploadTest that goes with those routes.
[[nodiscard]] bool is_upload(const Site& site, std::span<const Route> routes, const Request& request);

[[nodiscard]] Response not_found(const Site& site);

}  // namespace yard::server
