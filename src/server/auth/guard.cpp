#include "server/auth/guard.h"

#include <utility>

#include "server/auth/replies.h"
#include "server/auth/transport.h"
#include "server/common/ascii.h"

namespace yard::auth {
namespace {

using server::Answer;
using server::Route;
using server::RouteRequest;
using server::Status;

/// Browsers always name the origin. Other clients need not, since no page can make them send a player's cookie.
bool is_from_own_page(const server::Request& request, const server::PublicUrl& site) {
    const std::string origin = header_value(request.headers, "Origin");
    const std::string reached_at = (request.is_https ? "https://" : "http://") + header_value(request.headers, "Host");
    return origin.empty() || server::is_same_origin(origin, site.origin) || server::is_same_origin(origin, reached_at);
}

std::optional<server::Response> refuse_socket(const server::Request& request, const server::PublicUrl& site) {
    if (!is_from_own_page(request, site))
        return error_reply(Status::Forbidden, "Only this site's own pages may connect.");
    if (server::equal_ignoring_case(header_value(request.headers, "Upgrade"), "websocket")) return std::nullopt;
    return error_reply(Status::BadRequest, "This address takes only WebSocket connections.");
}

std::string login_address(const RouteRequest& request, const Context& context) {
    const std::string& sub_path = context.site.sub_path;
    const std::string& target = request.target;
    const std::string query = target.substr(std::min(target.find('?'), target.size()));
    return sub_path + "/login?return=" + server::percent_encoded(context.return_to(sub_path + request.path + query));
}

}  // namespace

std::optional<Session> find_session(const Context& context, const server::Request& request) {
    if (!may_carry_secrets(request, context.site)) return std::nullopt;
    for (const Cookie& cookie : {second_sign_in_cookie(request, context.site), sign_in_cookie}) {
        const std::string token = cookie.value_in(request);
        if (token.empty()) continue;
        if (auto authenticated = context.accounts.authenticate(token))
            return Session{cookie, token, std::move(*authenticated)};
    }
    return std::nullopt;
}

Route Guard::page(std::string_view path, Action action) const {
    return guarded("GET", path, Audience::Person, std::move(action));
}

Route Guard::get(std::string_view path, Action action) const {
    return guarded("GET", path, Audience::Script, std::move(action));
}

Route Guard::post(std::string_view path, Action action) const {
    return guarded("POST", path, Audience::Script,
                   [action = std::move(action)](const RouteRequest& request, const SignIn& sign_in) -> Answer {
                       if (has_form_token(request, sign_in.token.hash)) return action(request, sign_in);
                       return error_reply(Status::BadRequest, stale_page_text);
                   });
}

Route Guard::upload(std::string_view path, Action action) const {
    Route route = post(path, std::move(action));
    route.takes_upload = true;
    return route;
}

Route Guard::socket(std::string_view path, Action action) const {
    return get(path, [this, action = std::move(action)](const RouteRequest& request, const SignIn& sign_in) -> Answer {
        if (auto refusal = refuse_socket(request, context_.site)) return *refusal;
        return action(request, sign_in);
    });
}

Route Guard::open(std::string_view path, OpenAction action) const {
    return authenticating("GET", path, Audience::Script, std::move(action));
}

Route Guard::open_post(std::string_view path, OpenAction action) const {
    auto if_from_own_page = [this, action = std::move(action)](const RouteRequest& request,
                                                               const std::optional<SignIn>& sign_in) -> Answer {
        if (is_from_own_page(request, context_.site)) return action(request, sign_in);
        return error_reply(Status::Forbidden, "Only this site's own pages may ask.");
    };
    return authenticating("POST", path, Audience::Script, std::move(if_from_own_page));
}

Route Guard::open_socket(std::string_view path, OpenAction action) const {
    return open(path,
                [this, action = std::move(action)](const RouteRequest& request,
                                                   const std::optional<SignIn>& sign_in) -> Answer {
                    if (auto refusal = refuse_socket(request, context_.site)) return *refusal;
                    return action(request, sign_in);
                });
}

Route Guard::guarded(std::string_view method, std::string_view path, Audience audience, Action action) const {
    auto if_signed_in = [=, this, action = std::move(action)](const RouteRequest& request,
                                                              const std::optional<SignIn>& sign_in) -> Answer {
        if (sign_in) return action(request, *sign_in);
        if (audience == Audience::Person) return redirect_reply(login_address(request, context_));
        return may_carry_secrets(request, context_.site)
                   ? error_reply(Status::Unauthorized, "You are signed out.")
                   : error_reply(Status::Forbidden, refuse_secrets(request, context_.site));
    };
    return authenticating(method, path, audience, std::move(if_signed_in));
}

Route Guard::authenticating(std::string_view method, std::string_view path, Audience audience,
                            OpenAction action) const {
    const auto refuse = [this, audience](std::string_view message) {
        return audience == Audience::Script ? error_reply(Status::Unavailable, message)
                                            : context_.pages.show_unavailable(message);
    };
    return {method, path, [=, this, action = std::move(action)](const RouteRequest& request) {
                return defer_to_store(context_.store_worker, [=, this] { return admit(request, action); }, refuse);
            }};
}

Answer Guard::admit(const RouteRequest& request, const OpenAction& action) const {
    const std::optional<Session> session = find_session(context_, request);
    if (!session) return action(request, std::nullopt);
    Answer answer = action(request, session->authenticated.sign_in);
    if (!session->authenticated.is_renewed) return answer;
    answer = with_header(std::move(answer), session->cookie.set(session->token, request, context_.site));
    return with_header(std::move(answer),
                       remember_device(session->authenticated.sign_in.account, request, context_.site));
}

}  // namespace yard::auth
