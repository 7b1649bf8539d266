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

std::string cookie_value(const Headers& headers, std::string_view name) {
    const std::string start = std::string(name) + '=';
    for (const Header& header : headers) {
        if (!equal_ignoring_case(header.name, "Cookie")) continue;
        for (const std::string_view cookie : split_list(header.value, ';')) {
            if (cookie.starts_with(start)) return std::string(cookie.substr(start.size()));
        }
    }
    return {};
}

Response plain_response(Status status, std::string_view line) {
    return {.status = status,
            .headers = {{"Content-Type", "text/plain; charset=utf-8"}, {"Cache-Control", "no-store"}},
            .body = make_body(std::string(line) + '\n')};
}

}  // namespace yard::server
