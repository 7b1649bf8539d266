#include "server/auth/transport.h"

#include "server/common/refusal_log.h"

namespace yard::auth {

bool may_carry_secrets(const server::Request& request, const server::PublicUrl& site) {
    if (request.is_https || request.is_from_private_network) return true;
    // A proxy that is not trusted, or names no scheme, is taken to be the one that the public URL leads to. A browser
    // that goes round it sends neither header.
    const std::string scheme = header_value(request.headers, "X-Forwarded-Proto");
    const bool is_proxied =
        scheme.empty() ? !header_value(request.headers, "X-Forwarded-For").empty() : server::says_https(scheme);
    return is_proxied && site.origin.starts_with("https:");
}

std::string refuse_secrets(const server::Request& request, const server::PublicUrl& site) {
    server::log_refusal("a sign-in over plain HTTP from a public address, which needs a proxy for HTTPS",
                        "--public-url and --trusted-proxy", to_string(request.client));
    return "You cannot sign in here, since your password would cross the internet unencrypted. " +
           (site.origin.starts_with("https:")
                ? "Use " + site.origin + site.sub_path + "/ instead."
                : "Ask whoever runs this server to set up HTTPS, or join their network or VPN.");
}

}  // namespace yard::auth
