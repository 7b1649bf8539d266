#include "server/message.h"

#include <utility>

#include "server/ascii.h"

namespace yard::server {

Body make_body(std::string bytes) { return std::make_shared<const std::string>(std::move(bytes)); }

std::string header_value(const Headers& headers, std::string_view name) {
    std::string joined;
    for (const Header& header : headers) {
        if (!equal_ignoring_case(header.name, name)) continue;
        if (!joined.empty()) joined += ", ";
        joined += header.value;
    }
    return joined;
}

Response plain_response(Status status, std::string_view line) {
    return {.status = status,
            .headers = {{"Content-Type", "text/plain; charset=utf-8"}, {"Cache-Control", "no-store"}},
            .body = make_body(std::string(line) + '\n')};
}

}  // namespace yard::server
