#include "server/auth/return_address.h"

#include <algorithm>

#include "server/http/form.h"
#include "server/http/urls.h"

namespace yard::auth {
namespace {

constexpr std::size_t max_length = 2'000;

std::string_view path_of(std::string_view address) { return address.substr(0, address.find_first_of("?#")); }

bool is_local(std::string_view address) {
    if (!address.starts_with('/') || address.starts_with("//") || address.starts_with("/\\")) return false;
    if (std::ranges::any_of(address, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; })) return false;
    const std::string_view path = path_of(address);
    return !path.contains('@') && !path.substr(0, path.find('/', 1)).contains(':');
}

}  // namespace

std::string return_address(std::string_view wanted, std::string_view sub_path, std::string_view landing_path) {
    // It is judged decoded as well, in case something on the way decodes it once more.
    if (wanted.size() > max_length || !is_local(wanted) || !is_local(server::percent_decoded(wanted)))
        wanted = landing_path;
    const std::string_view path = path_of(wanted);
    const std::string address =
        std::string(sub_path).append(server::without_sub_path(path, sub_path)).append(wanted.substr(path.size()));
    return server::percent_encoded(address, "!#$%&'()*+,/:;=?@");
}

}  // namespace yard::auth
