#include "server/auth/cookies.h"

#include "server/auth/device_token.h"
#include "server/auth/secrets.h"

namespace yard::auth {

std::string Cookie::value_in(const server::Request& request) const { return cookie_value(request.headers, name); }

server::Header Cookie::set(std::string_view value, const server::Request& request,
                           const server::PublicUrl& site) const {
    std::string cookie = std::string(name).append("=").append(value);
    cookie += "; Path=" + (site.sub_path.empty() ? "/" : site.sub_path);
    cookie += "; Max-Age=" + std::to_string(value.empty() ? 0 : lifetime.count());
    cookie += "; HttpOnly; SameSite=Lax";  // Lax, so that a room's link opens signed in from a chat.
    if (request.is_https || site.origin.starts_with("https:")) cookie += "; Secure";
    return {"Set-Cookie", cookie};
}

Cookie second_sign_in_cookie(const server::Request& request, const server::PublicUrl& site) {
    const std::string where = site.origin.empty() ? header_value(request.headers, "Host") : site.origin + site.sub_path;
    return {sign_in_cookie.name + '_' + digest("site", where).substr(0, 8), sign_in_cookie.lifetime};
}

server::Header remember_device(const Account& account, const server::Request& request, const server::PublicUrl& site) {
    return device_cookie.set(with_account(device_cookie.value_in(request), account), request, site);
}

std::string form_token(std::string_view secret) { return digest("form", secret); }

bool has_form_token(const server::RouteRequest& request, std::string_view secret) {
    const std::string in_query = request.query["token"];
    const std::string given = in_query.empty() ? request.form["token"] : in_query;
    return !secret.empty() && are_equal_secrets(given, form_token(secret));
}

}  // namespace yard::auth
