#include "server/storage/postgres_url.h"

#include <memory>
#include <string_view>

#include <libpq-fe.h>

#include "server/storage/basics.h"

namespace yard::storage::postgres {
namespace {

/// libpq ends the password at the first @ or /, and reads the rest of it as the host or the database.
bool has_stray_at_sign(std::string_view url) {
    const std::string_view rest = url.substr(url.find("//") + 2);
    const std::size_t last = rest.rfind('@');
    return last != std::string_view::npos && last != rest.find_first_of("@/");
}

/// Without its @, USER:PASSWORD reads as HOST:PORT.
bool has_numeric_ports(const PQconninfoOption* options) {
    for (const PQconninfoOption* option = options; option->keyword; ++option) {
        if (option->val && std::string_view(option->keyword) == "port")
            return std::string_view(option->val).find_first_not_of("0123456789,") == std::string_view::npos;
    }
    return true;
}

}  // namespace

void check_url(const std::string& url) {
    const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(PQconninfoParse(url.c_str(), nullptr),
                                                                                 PQconninfoFree);
    if (options && has_numeric_ports(options.get()) && !has_stray_at_sign(url)) return;
    throw StoreError(
        "its URL is malformed or has an unknown option; within a part, write @, / and % as %40, %2F and %25");
}

}  // namespace yard::storage::postgres
