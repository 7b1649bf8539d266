#include "server/auth/account_routes.h"

#include <chrono>

#include <nlohmann/json.hpp>

#include "engine/core/colour.h"
#include "engine/core/text.h"
#include "server/auth/cookies.h"
#include "server/auth/replies.h"
#include "server/auth/rules.h"
#include "server/auth/secrets.h"
#include "server/auth/transport.h"
#include "server/common/log.h"
#include "server/common/refusal_log.h"

namespace yard::auth {
namespace {

using server::Answer;
using server::Response;
using server::RouteRequest;
using server::Status;

constexpr const char* stale_form_text = "This form had expired, or cookies are blocked. Please try again.";

Response describe_player(const RouteRequest& /*request*/, const SignIn& sign_in) {
    return json_reply(Status::Ok, {{"name", sign_in.account.display_name},
                                   {"colour", colour_text(sign_in.account.colour)},
                                   {"token", form_token(sign_in.token.hash)}});
}

bool is_from_own_form(const RouteRequest& request) { return has_form_token(request, visitor_cookie.value_in(request)); }

SignInAttempt attempt_in(const RouteRequest& request) {
    return {.name = request.form["username"],
            .address = to_string(subscriber_of(request.client)),
            .device_token = device_cookie.value_in(request)};
}

/// Empty unless it could be a username, which is also fit for a header.
std::string if_username(const std::string& text) { return check_name(text) ? text : ""; }

void log_failure(const server::Request& request, const std::optional<Lockout>& lockout) {
    // Without the name, which is now and then a password typed in the wrong box.
    log(server::LogLevel::Info, "{} failed to sign in", to_string(request.client));
    if (!lockout) return;
    log(server::LogLevel::Warning, "{} is locked until {:%FT%TZ} {}, after too many wrong passwords, the last from {}",
        lockout->name, lockout->until, lockout->scope(), to_string(request.client));
}

NewAccount new_account_in(const server::Form& form) {
    NewAccount new_account{.name = form["username"], .password = form["password"]};
    if (!is_blank(form["display_name"])) new_account.display_name = form["display_name"];
    return new_account;
}

}  // namespace

std::vector<server::Route> AccountRoutes::routes(const Guard& guard) {
    const auto on_store_worker = [this](Step step) {
        return std::bind_front(&AccountRoutes::on, this, std::ref(context_.store_worker), step);
    };
    const auto with_password = [&](Step step) {
        return [this, next = on_store_worker(step)](const RouteRequest& request) -> Answer {
            return may_carry_secrets(request, context_.site) ? next(request) : refuse_plain_http(request);
        };
    };
    return {
        {"GET", "/login", with_password(&AccountRoutes::show_login)},
        {"POST", "/login", with_password(&AccountRoutes::receive_login)},
        {"POST", "/logout", on_store_worker(&AccountRoutes::sign_out)},
        {"GET", "/invite", with_password(&AccountRoutes::show_invite)},
        {"POST", "/invite", with_password(&AccountRoutes::receive_invite)},
        guard.get("/api/me", describe_player),
    };
}

Answer AccountRoutes::on(server::Worker& worker, Step step, const RouteRequest& request) const {
    return defer_to_store(worker, std::bind_front(step, this, request),
                          std::bind_front(&Pages::show_unavailable, &context_.pages));
}

Answer AccountRoutes::show_login(const RouteRequest& request) const {
    const std::string return_to = context_.return_to(request.query["return"]);
    PageFields fields{.return_to = return_to, .has_no_accounts = context_.accounts.is_empty()};
    if (request.query["error"] == "invalid") {
        fields.problem = "That username and password do not match, or the account is locked for a few minutes.";
        fields.name = if_username(typed_name_cookie.value_in(request));
    }
    return form(request, Page::Login, Status::Ok, fields);
}

Answer AccountRoutes::receive_login(const RouteRequest& request) const {
    if (!is_from_own_form(request)) return login_again(request, Status::BadRequest, stale_form_text);
    if (context_.accounts.is_address_blocked(attempt_in(request))) return refuse_address(request);
    return on(context_.hasher, &AccountRoutes::sign_in, request);
}

Answer AccountRoutes::sign_in(const RouteRequest& request) const {
    const auto new_session = context_.accounts.sign_in(attempt_in(request), request.form["password"]);
    if (new_session) return start_session(request, *new_session);
    if (new_session.error().is_address_blocked) return refuse_address(request);
    log_failure(request, new_session.error().lockout);
    const std::string return_to = context_.return_to(request.form["return"]);
    std::string location = context_.site.sub_path + "/login?error=invalid";
    if (return_to != context_.return_to("")) location += "&return=" + server::percent_encoded(return_to);
    return with_header(redirect_reply(location),
                       typed_name_cookie.set(if_username(request.form["username"]), request, context_.site));
}

Answer AccountRoutes::sign_out(const RouteRequest& request) const {
    const Response signed_out = redirect_reply(context_.site.sub_path + "/login");
    const std::optional<Session> session = find_session(context_, request);
    // Another tab has done it already. Or this is another site's form, which arrives without the cookie.
    if (!session)
        return request.form["token"].empty() ? login_again(request, Status::BadRequest, stale_form_text) : signed_out;
    const SignIn& sign_in = session->authenticated.sign_in;
    if (!has_form_token(request, sign_in.token.hash)) {
        return context_.pages.show(Page::Login, Status::BadRequest,
                                   {.problem = "That page was out of date, so you have not been signed out.",
                                    .token = form_token(sign_in.token.hash),
                                    .player = sign_in.account.display_name});
    }
    context_.accounts.sign_out(session->token);
    return with_header(with_header(signed_out, session->cookie.set("", request, context_.site)),
                       remember_device(sign_in.account, request, context_.site));
}

Answer AccountRoutes::show_invite(const RouteRequest& request) const {
    const std::string code = request.query["code"];
    return context_.accounts.is_invited(code) ? form(request, Page::Invite, Status::Ok, {.code = code})
                                              : expired_invite(request);
}

/// Checks all that it can first, so that a bad form costs no hash.
Answer AccountRoutes::receive_invite(const RouteRequest& request) const {
    if (!is_from_own_form(request)) return invite_again(request, stale_form_text);
    if (!context_.accounts.is_invited(request.form["code"])) return expired_invite(request);
    if (const Result<void> checked = context_.accounts.check(new_account_in(request.form)); !checked)
        return invite_again(request, checked.error());
    return on(context_.hasher, &AccountRoutes::accept_invite, request);
}

Answer AccountRoutes::accept_invite(const RouteRequest& request) const {
    const std::string code = request.form["code"];
    const Result<Account> account = context_.accounts.accept_invite(code, new_account_in(request.form));
    if (account) return start_session(request, {*account, context_.accounts.issue_token(*account).value_or("")});
    return context_.accounts.is_invited(code) ? invite_again(request, account.error()) : expired_invite(request);
}

Response AccountRoutes::form(const RouteRequest& request, Page page, Status status, PageFields fields) const {
    std::string secret = visitor_cookie.value_in(request);
    const bool is_new = secret.empty();
    if (is_new) secret = new_token();
    fields.token = form_token(secret);
    Response response = context_.pages.show(page, status, fields);
    if (is_new) response.headers.push_back(visitor_cookie.set(secret, request, context_.site));
    return response;
}

Response AccountRoutes::login_again(const RouteRequest& request, Status status, std::string_view problem) const {
    return form(
        request, Page::Login, status,
        {.problem = std::string(problem), .return_to = request.form["return"], .name = request.form["username"]});
}

Response AccountRoutes::invite_again(const RouteRequest& request, std::string_view problem) const {
    return form(request, Page::Invite, Status::BadRequest,
                {.problem = std::string(problem),
                 .code = request.form["code"],
                 .name = request.form["username"],
                 .display_name = request.form["display_name"]});
}

/// Players bookmark their invitation, so a used one still leads into the site.
Response AccountRoutes::expired_invite(const RouteRequest& request) const {
    if (find_session(context_, request)) return redirect_reply(context_.return_to(""));
    return login_again(request, Status::NotFound,
                       "This invitation has been used or has expired. If it made your account, sign in here. "
                       "If not, check that you have the whole link, or ask for a new one.");
}

Response AccountRoutes::refuse_address(const RouteRequest& request) const {
    server::log_refusal("a sign-in, after too many wrong passwords from its address within a minute",
                        "--trusted-proxy if that is a proxy", to_string(request.client));
    Response refusal = login_again(request, Status::TooManyRequests,
                                   "There have been too many wrong passwords from your network. Wait a minute.");
    refusal.headers.emplace_back("Retry-After", "60");
    return refusal;
}

Response AccountRoutes::refuse_plain_http(const RouteRequest& request) const {
    return context_.pages.show(Page::Login, Status::Forbidden, {.problem = refuse_secrets(request, context_.site)});
}

Response AccountRoutes::start_session(const RouteRequest& request, const NewSession& new_session) const {
    // What is in the usual cookie and is not ours may be another server's.
    Cookie cookie =
        sign_in_cookie.value_in(request).empty() ? sign_in_cookie : second_sign_in_cookie(request, context_.site);
    if (const std::optional<Session> replaced = find_session(context_, request)) {
        context_.accounts.sign_out(
            replaced->token);  // The browser is about to forget it, and nobody could end it then.
        cookie = replaced->cookie;
    }
    Response response = redirect_reply(context_.return_to(request.form["return"]));
    response.headers.push_back(cookie.set(new_session.token, request, context_.site));
    response.headers.push_back(remember_device(new_session.account, request, context_.site));
    return response;
}

}  // namespace yard::auth
