// cookies.h: the two secrets that a browser holds, and the anti-forgery tokens made from them.
#pragma once

#include "server/router.h"
#include "server/urls.h"

namespace yard::gate {

/// Holds a sign-in's token.
inline constexpr std::string_view sign_in_cookie = "tinkeryard_sign_in";
/// Holds a random secret that ties a form to the browser it was shown in, before there is a sign-in.
inline constexpr std::string_view visitor_cookie = "tinkeryard_visitor";

/// The Set-Cookie header. An empty value removes the cookie.
[[nodiscard]] server::Header set_cookie(std::string_view name, std::string_view value, const server::Request& request,
                                        const server::PublicUrl& site);

/// What a form must send back. Another site can neither read it nor work it out without the cookie.
[[nodiscard]] std::string form_token(std::string_view cookie_value);
/// In the query, or else in the body.
[[nodiscard]] bool has_form_token(const server::Visit& visit, std::string_view cookie_name);

}  // namespace yard::gate
