#include "server/http/security_headers.h"

#include <utility>

namespace yard::server {
namespace {

constexpr const char* policy_header = "Content-Security-Policy";
constexpr std::string_view own_files_only =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; manifest-src 'self'; connect-src 'self'; base-uri 'self'; form-action 'self'";

}  // namespace

Headers security_headers(std::span<const std::string> frame_ancestors) {
    std::string policy = std::string(own_files_only) + "; frame-ancestors";
    if (frame_ancestors.empty()) policy += " 'none'";
    for (const std::string& source : frame_ancestors) policy += ' ' + source;
    return {
        {policy_header, std::move(policy)},
        {"Referrer-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
    };
}

// `frame-ancestors *` would keep out a page that is tried from the disk.
Header embeddable_page_policy() { return {policy_header, std::string(own_files_only) + "; worker-src 'self' blob:"}; }

Header inert_file_policy() { return {policy_header, "default-src 'none'; frame-ancestors 'none'; sandbox"}; }

}  // namespace yard::server
