#include "gate/transport.h"

namespace yard::gate {

bool may_carry_secrets(const server::Request& request, const server::PublicUrl& site) {
    if (request.is_https || request.is_from_private_network) return true;
    // A proxy that is not trusted, or names no scheme, is taken to be the one that the public URL leads to. A browser
    // that goes round it sends neither header.
    const std::string scheme = header_value(request.headers, "X-Forwarded-Proto");
    const bool is_proxied =
        scheme.empty() ? !header_value(request.headers, "X-Forwarded-For").empty() : server::says_https(scheme);
    return is_proxied && site.origin.starts_with("https:");
}

}  // namespace yard::gate
