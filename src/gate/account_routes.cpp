#include "gate/account_routes.h"

#include <nlohmann/json.hpp>

#include "accounts/rules.h"
#include "accounts/secrets.h"
#include "core/colour.h"
#include "core/text.h"
#include "gate/cookies.h"
#include "gate/replies.h"
#include "gate/return_address.h"
#include "server/log.h"

namespace yard::gate {
namespace {

using server::Answer;
using server::Response;
using server::Status;
using server::Visit;

constexpr const char* stale_form_text = "This form had expired, or cookies are blocked. Please try again.";

std::string sign_in_token(const Visit& visit) { return cookie_value(visit.request.headers, sign_in_cookie); }

Response describe_player(const Visit& visit, const accounts::SignIn& sign_in) {
    return json_reply(Status::Ok, {{"name", sign_in.account.display_name},
                                   {"colour", colour_text(sign_in.account.colour)},
                                   {"token", form_token(sign_in_token(visit))}});
}

accounts::Applicant applicant_in(const server::Form& form) {
    accounts::Applicant applicant{.name = form["username"], .password = form["password"]};
    if (!is_blank(form["display_name"])) applicant.display_name = form["display_name"];
    return applicant;
}

}  // namespace

std::vector<server::Route> AccountRoutes::routes(const Guard& guard) {
    const auto at_desk = [this](Step step) {
        return std::bind_front(&AccountRoutes::on, this, std::ref(context_.desk), step);
    };
    return {
        {"GET", "/login", at_desk(&AccountRoutes::show_login)},
        {"POST", "/login", at_desk(&AccountRoutes::receive_login)},
        {"POST", "/logout", at_desk(&AccountRoutes::sign_out)},
        {"GET", "/invite", at_desk(&AccountRoutes::show_invite)},
        {"POST", "/invite", at_desk(&AccountRoutes::receive_invite)},
        guard.get("/api/me", describe_player),
    };
}

Answer AccountRoutes::on(server::Worker& worker, Step step, const Visit& visit) const {
    return store_errand(worker, std::bind_front(step, this, visit),
                        std::bind_front(&Pages::apologise, &context_.pages));
}

Answer AccountRoutes::show_login(const Visit& visit) const {
    const std::string return_to = return_address(visit.query["return"], context_.site.sub_path);
    const bool has_failed = visit.query["error"] == "invalid";
    Blanks blanks{.return_to = return_to, .has_no_accounts = context_.accounts.is_empty()};
    if (has_failed)
        blanks.problem = "That username and password do not match, or the account is locked for a few minutes.";
    return form(visit, Page::Login, Status::Ok, blanks);
}

Answer AccountRoutes::receive_login(const Visit& visit) const {
    const auto again = [&](Status status, const char* problem) {
        return form(visit, Page::Login, status,
                    {.problem = problem, .return_to = visit.form["return"], .name = visit.form["username"]});
    };
    if (!has_form_token(visit, visitor_cookie)) return again(Status::BadRequest, stale_form_text);
    if (context_.accounts.allows_attempt_from(to_string(subscriber_of(visit.request.client))))
        return on(context_.hasher, &AccountRoutes::sign_in, visit);
    Response refusal =
        again(Status::TooManyRequests, "There have been too many tries from your address. Wait a minute.");
    refusal.headers.emplace_back("Retry-After", "60");
    return refusal;
}

Answer AccountRoutes::sign_in(const Visit& visit) const {
    if (const auto token = context_.accounts.sign_in(visit.form["username"], visit.form["password"]))
        return welcome(visit, *token);
    // Without the name, which is now and then a password typed in the wrong box.
    log(server::LogLevel::Info, "{} failed to sign in", to_string(visit.request.client));
    const std::string& sub_path = context_.site.sub_path;
    const std::string return_to = return_address(visit.form["return"], sub_path);
    std::string location = sub_path + "/login?error=invalid";
    if (return_to != return_address("", sub_path)) location += "&return=" + server::percent_encoded(return_to);
    return redirect_reply(location);
}

Answer AccountRoutes::sign_out(const Visit& visit) const {
    Response response = redirect_reply(context_.site.sub_path + "/login");
    // A form on another site arrives without the cookie, and must not be able to remove it.
    if (sign_in_token(visit).empty() && !visit.form["token"].empty()) return response;
    if (!has_form_token(visit, sign_in_cookie)) return error_reply(Status::BadRequest, stale_page_text);
    context_.accounts.sign_out(sign_in_token(visit));
    response.headers.push_back(set_cookie(sign_in_cookie, "", visit.request, context_.site));
    return response;
}

Answer AccountRoutes::show_invite(const Visit& visit) const {
    const std::string code = visit.query["code"];
    return context_.accounts.is_invited(code) ? form(visit, Page::Invite, Status::Ok, {.code = code}) : dead_invite();
}

/// Only what will succeed goes on to wait for a hash.
Answer AccountRoutes::receive_invite(const Visit& visit) const {
    if (!has_form_token(visit, visitor_cookie)) return invite_again(visit, stale_form_text);
    if (!context_.accounts.is_invited(visit.form["code"])) return dead_invite();
    if (const Result<void> checked = context_.accounts.check(applicant_in(visit.form)); !checked)
        return invite_again(visit, checked.error());
    return on(context_.hasher, &AccountRoutes::accept_invite, visit);
}

Answer AccountRoutes::accept_invite(const Visit& visit) const {
    const Result<accounts::Account> account =
        context_.accounts.accept_invite(visit.form["code"], applicant_in(visit.form));
    if (!account) return invite_again(visit, account.error());
    return welcome(visit, context_.accounts.issue_token(*account).value_or(""));
}

Response AccountRoutes::form(const Visit& visit, Page page, Status status, Blanks blanks) const {
    std::string secret = cookie_value(visit.request.headers, visitor_cookie);
    const bool is_new = secret.empty();
    if (is_new) secret = accounts::new_token();
    blanks.token = form_token(secret);
    Response response = context_.pages.show(page, status, blanks);
    if (is_new) response.headers.push_back(set_cookie(visitor_cookie, secret, visit.request, context_.site));
    return response;
}

Response AccountRoutes::invite_again(const Visit& visit, std::string_view problem) const {
    return form(visit, Page::Invite, Status::BadRequest,
                {.problem = std::string(problem),
                 .code = visit.form["code"],
                 .name = visit.form["username"],
                 .display_name = visit.form["display_name"]});
}

Response AccountRoutes::dead_invite() const {
    return context_.pages.show(Page::Invite, Status::NotFound,
                               {.problem = "This invitation has been used or has expired. Ask for a new link."});
}

Response AccountRoutes::welcome(const Visit& visit, std::string_view token) const {
    // The browser is about to forget this one, and nobody could end it then.
    if (const std::string replaced = sign_in_token(visit); !replaced.empty()) context_.accounts.sign_out(replaced);
    Response response = redirect_reply(return_address(visit.form["return"], context_.site.sub_path));
    response.headers.push_back(set_cookie(sign_in_cookie, token, visit.request, context_.site));
    return response;
}

}  // namespace yard::gate
