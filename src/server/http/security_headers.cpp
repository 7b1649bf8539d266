#include "server/http/security_headers.h"

#include <utility>

namespace yard::server {

Headers security_headers(std::span<const std::string> frame_ancestors) {
    std::string policy =
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; "
        "font-src 'self'; manifest-src 'self'; connect-src 'self'; base-uri 'self'; form-action 'self'; "
        "frame-ancestors";
    if (frame_ancestors.empty()) policy += " 'none'";
    for (const std::string& source : frame_ancestors) policy += ' ' + source;
    return {
        {"Content-Security-Policy", std::move(policy)},
        {"Referrer-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
    };
}

}  // namespace yard::server
