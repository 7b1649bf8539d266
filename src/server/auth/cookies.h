// cookies.h: what a browser holds for this site, and the anti-forgery tokens made from it.
#pragma once

#include <chrono>

#include "server/auth/accounts.h"
#include "server/http/router.h"
#include "server/http/urls.h"

namespace yard::auth {

struct Cookie {
    std::string name;
    std::chrono::seconds lifetime;

    [[nodiscard]] std::string value_in(const server::Request& request) const;
    /// The Set-Cookie header. An empty value removes the cookie.
    [[nodiscard]] server::Header set(std::string_view value, const server::Request& request,
                                     const server::PublicUrl& site) const;
};

/// Holds a sign-in's token, unless another server on the same host got there first.
inline const Cookie sign_in_cookie{"tinkeryard_sign_in", sign_in_lifetime};
/// Holds a random secret that ties a form to the browser it was shown in, before there is a sign-in.
inline const Cookie visitor_cookie{"tinkeryard_visitor", sign_in_lifetime};
/// Holds a device token, and outlasts signing out.
inline const Cookie device_cookie{"tinkeryard_device", std::chrono::days(365)};
/// Carries a refused username back to the form. Not the address, which would put it in logs and the history.
inline const Cookie typed_name_cookie{"tinkeryard_typed_name", std::chrono::minutes(1)};

/// Browsers keep cookies by host and not by port, so a second server on one host needs a name of its own.
[[nodiscard]] Cookie second_sign_in_cookie(const server::Request& request, const server::PublicUrl& site);

/// Sets the device cookie, with a proof that this browser has signed in to the account.
[[nodiscard]] server::Header remember_device(const Account& account, const server::Request& request,
                                             const server::PublicUrl& site);

/// What a form must send back. Another site can neither read it nor work it out without the secret.
[[nodiscard]] std::string form_token(std::string_view secret);
/// In the query, or else in the body.
[[nodiscard]] bool has_form_token(const server::RouteRequest& request, std::string_view secret);

}  // namespace yard::auth
