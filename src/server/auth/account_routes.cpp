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
using server::Status;
using server::Visit;

constexpr const char* stale_form_text = "This form had expired, or cookies are blocked. Please try again.";

Response describe_player(const Visit& /*visit*/, const SignIn& sign_in) {
    return json_reply(Status::Ok, {{"name", sign_in.account.display_name},
                                   {"colour", colour_text(sign_in.account.colour)},
                                   {"token", form_token(sign_in.token.hash)}});
}

bool is_from_own_form(const Visit& visit) { return has_form_token(visit, visitor_cookie.value_in(visit.request)); }

Claim claim_in(const Visit& visit) {
    return {.name = visit.form["username"],
            .address = to_string(subscriber_of(visit.request.client)),
            .device_token = device_cookie.value_in(visit.request)};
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

Applicant applicant_in(const server::Form& form) {
    Applicant applicant{.name = form["username"], .password = form["password"]};
    if (!is_blank(form["display_name"])) applicant.display_name = form["display_name"];
    return applicant;
}

}  // namespace

std::vector<server::Route> AccountRoutes::routes(const Guard& guard) {
    const auto at_desk = [this](Step step) {
        return std::bind_front(&AccountRoutes::on, this, std::ref(context_.desk), step);
    };
    const auto with_password = [&](Step step) {
        return [this, go_on = at_desk(step)](const Visit& visit) -> Answer {
            return may_carry_secrets(visit.request, context_.site) ? go_on(visit) : refuse_plain_http(visit);
        };
    };
    return {
        {"GET", "/login", with_password(&AccountRoutes::show_login)},
        {"POST", "/login", with_password(&AccountRoutes::receive_login)},
        {"POST", "/logout", at_desk(&AccountRoutes::sign_out)},
        {"GET", "/invite", with_password(&AccountRoutes::show_invite)},
        {"POST", "/invite", with_password(&AccountRoutes::receive_invite)},
        guard.get("/api/me", describe_player),
    };
}

Answer AccountRoutes::on(server::Worker& worker, Step step, const Visit& visit) const {
    return defer_to_store(worker, std::bind_front(step, this, visit),
                          std::bind_front(&Pages::apologise, &context_.pages));
}

Answer AccountRoutes::show_login(const Visit& visit) const {
    const std::string return_to = context_.return_to(visit.query["return"]);
    Blanks blanks{.return_to = return_to, .has_no_accounts = context_.accounts.is_empty()};
    if (visit.query["error"] == "invalid") {
        blanks.problem = "That username and password do not match, or the account is locked for a few minutes.";
        blanks.name = if_username(typed_name_cookie.value_in(visit.request));
    }
    return form(visit, Page::Login, Status::Ok, blanks);
}

Answer AccountRoutes::receive_login(const Visit& visit) const {
    if (!is_from_own_form(visit)) return login_again(visit, Status::BadRequest, stale_form_text);
    if (context_.accounts.is_address_spent(claim_in(visit))) return refuse_address(visit);
    return on(context_.hasher, &AccountRoutes::sign_in, visit);
}

Answer AccountRoutes::sign_in(const Visit& visit) const {
    const auto admission = context_.accounts.sign_in(claim_in(visit), visit.form["password"]);
    if (admission) return welcome(visit, *admission);
    if (admission.error().is_address_spent) return refuse_address(visit);
    log_failure(visit.request, admission.error().lockout);
    const std::string return_to = context_.return_to(visit.form["return"]);
    std::string location = context_.site.sub_path + "/login?error=invalid";
    if (return_to != context_.return_to("")) location += "&return=" + server::percent_encoded(return_to);
    return with_header(redirect_reply(location),
                       typed_name_cookie.set(if_username(visit.form["username"]), visit.request, context_.site));
}

Answer AccountRoutes::sign_out(const Visit& visit) const {
    const Response signed_out = redirect_reply(context_.site.sub_path + "/login");
    const std::optional<Session> session = find_session(context_, visit.request);
    // Another tab has done it already. Or this is another site's form, which arrives without the cookie.
    if (!session)
        return visit.form["token"].empty() ? login_again(visit, Status::BadRequest, stale_form_text) : signed_out;
    const SignIn& sign_in = session->known.sign_in;
    if (!has_form_token(visit, sign_in.token.hash)) {
        return context_.pages.show(Page::Login, Status::BadRequest,
                                   {.problem = "That page was out of date, so you have not been signed out.",
                                    .token = form_token(sign_in.token.hash),
                                    .player = sign_in.account.display_name});
    }
    context_.accounts.sign_out(session->token);
    return with_header(with_header(signed_out, session->cookie.set("", visit.request, context_.site)),
                       remember_device(sign_in.account, visit.request, context_.site));
}

Answer AccountRoutes::show_invite(const Visit& visit) const {
    const std::string code = visit.query["code"];
    return context_.accounts.is_invited(code) ? form(visit, Page::Invite, Status::Ok, {.code = code})
                                              : dead_invite(visit);
}

/// Only what will succeed goes on to wait for a hash.
Answer AccountRoutes::receive_invite(const Visit& visit) const {
    if (!is_from_own_form(visit)) return invite_again(visit, stale_form_text);
    if (!context_.accounts.is_invited(visit.form["code"])) return dead_invite(visit);
    if (const Result<void> checked = context_.accounts.check(applicant_in(visit.form)); !checked)
        return invite_again(visit, checked.error());
    return on(context_.hasher, &AccountRoutes::accept_invite, visit);
}

Answer AccountRoutes::accept_invite(const Visit& visit) const {
    const std::string code = visit.form["code"];
    const Result<Account> account = context_.accounts.accept_invite(code, applicant_in(visit.form));
    if (account) return welcome(visit, {*account, context_.accounts.issue_token(*account).value_or("")});
    return context_.accounts.is_invited(code) ? invite_again(visit, account.error()) : dead_invite(visit);
}

Response AccountRoutes::form(const Visit& visit, Page page, Status status, Blanks blanks) const {
    std::string secret = visitor_cookie.value_in(visit.request);
    const bool is_new = secret.empty();
    if (is_new) secret = new_token();
    blanks.token = form_token(secret);
    Response response = context_.pages.show(page, status, blanks);
    if (is_new) response.headers.push_back(visitor_cookie.set(secret, visit.request, context_.site));
    return response;
}

Response AccountRoutes::login_again(const Visit& visit, Status status, std::string_view problem) const {
    return form(visit, Page::Login, status,
                {.problem = std::string(problem), .return_to = visit.form["return"], .name = visit.form["username"]});
}

Response AccountRoutes::invite_again(const Visit& visit, std::string_view problem) const {
    return form(visit, Page::Invite, Status::BadRequest,
                {.problem = std::string(problem),
                 .code = visit.form["code"],
                 .name = visit.form["username"],
                 .display_name = visit.form["display_name"]});
}

/// The link is often the only way to the site that its owner has kept.
Response AccountRoutes::dead_invite(const Visit& visit) const {
    if (find_session(context_, visit.request)) return redirect_reply(context_.return_to(""));
    return login_again(visit, Status::NotFound,
                       "This invitation has been used or has expired. If it made your account, sign in here. "
                       "If not, check that you have the whole link, or ask for a new one.");
}

Response AccountRoutes::refuse_address(const Visit& visit) const {
    server::log_refusal("a sign-in, after too many wrong passwords from its address within a minute",
                        "--trusted-proxy if that is a proxy", to_string(visit.request.client));
    Response refusal = login_again(visit, Status::TooManyRequests,
                                   "There have been too many wrong passwords from your network. Wait a minute.");
    refusal.headers.emplace_back("Retry-After", "60");
    return refusal;
}

Response AccountRoutes::refuse_plain_http(const Visit& visit) const {
    return context_.pages.show(Page::Login, Status::Forbidden,
                               {.problem = refuse_secrets(visit.request, context_.site)});
}

Response AccountRoutes::welcome(const Visit& visit, const Admission& admission) const {
    // What is in the usual cookie and is not ours may be another server's.
    Cookie cookie = sign_in_cookie.value_in(visit.request).empty()
                        ? sign_in_cookie
                        : second_sign_in_cookie(visit.request, context_.site);
    if (const std::optional<Session> replaced = find_session(context_, visit.request)) {
        context_.accounts.sign_out(
            replaced->token);  // The browser is about to forget it, and nobody could end it then.
        cookie = replaced->cookie;
    }
    Response response = redirect_reply(context_.return_to(visit.form["return"]));
    response.headers.push_back(cookie.set(admission.token, visit.request, context_.site));
    response.headers.push_back(remember_device(admission.account, visit.request, context_.site));
    return response;
}

}  // namespace yard::auth
