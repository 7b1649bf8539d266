#include "server/rooms/invitation.h"

#include <nlohmann/json.hpp>

#include "server/auth/replies.h"
#include "server/rooms/qr_code.h"

namespace yard::rooms {
namespace {

constexpr std::size_t max_origin_length = 500;

bool is_only_this_machine(std::string_view url) {
    const std::string_view rest = url.substr(std::min(url.find_first_not_of('/', url.find('/')), url.size()));
    const std::string_view host = rest.substr(0, rest.find('/'));
    return host == "localhost" || host.starts_with("localhost:") || host.starts_with("127.") ||
           host.starts_with("[::1]");
}

}  // namespace

std::string site_url_for(const server::Request& request, bool has_public_url, storage::Store& store) {
    // Friends can reach the site where the asker has, unless that is the host's own machine.
    const std::string origin = header_value(request.headers, "Origin");
    const bool is_origin_usable =
        !has_public_url && !origin.empty() && origin.size() < max_origin_length && !is_only_this_machine(origin);
    return is_origin_usable ? origin + '/' : store.site_url().value_or("");
}

server::Response invitation_reply(std::string_view code, const std::string& link) {
    return auth::json_reply(
        server::Status::Ok,
        {{"code", code}, {"link", link}, {"qr", qr_rows(link)}, {"isLocal", is_only_this_machine(link)}});
}

}  // namespace yard::rooms
