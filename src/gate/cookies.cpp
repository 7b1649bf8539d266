#include "gate/cookies.h"

#include "accounts/accounts.h"
#include "accounts/secrets.h"

namespace yard::gate {

server::Header set_cookie(std::string_view name, std::string_view value, const server::Request& request,
                          const server::PublicUrl& site) {
    const std::chrono::seconds lifetime = value.empty() ? std::chrono::days(0) : accounts::sign_in_lifetime;
    std::string cookie = std::string(name).append("=").append(value);
    cookie += "; Path=" + (site.sub_path.empty() ? "/" : site.sub_path);
    cookie += "; Max-Age=" + std::to_string(lifetime.count());
    cookie += "; HttpOnly; SameSite=Lax";  // Lax, so that a room's link opens signed in from a chat.
    if (request.is_https || site.origin.starts_with("https:")) cookie += "; Secure";
    return {"Set-Cookie", cookie};
}

std::string form_token(std::string_view cookie_value) { return accounts::digest("form", cookie_value); }

bool has_form_token(const server::Visit& visit, std::string_view cookie_name) {
    const std::string secret = cookie_value(visit.request.headers, cookie_name);
    const std::string in_query = visit.query["token"];
    const std::string given = in_query.empty() ? visit.form["token"] : in_query;
    return !secret.empty() && accounts::are_equal_secrets(given, form_token(secret));
}

}  // namespace yard::gate
