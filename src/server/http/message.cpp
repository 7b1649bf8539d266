#include "server/http/message.h"

#include <utility>

#include "server/common/ascii.h"

namespace yard::server {

Body make_body(std::string bytes) { return std::make_shared<const std::string>(std::move(bytes)); }

Answer with_header(Answer answer, const Header& header) {
    if (auto* response = std::get_if<Response>(&answer)) {
        response->headers.push_back(header);
    } else if (auto* deferred = std::get_if<Deferred>(&answer)) {
        deferred->work = [header, work = std::move(deferred->work)] { return with_header(work(), header); };
        deferred->if_busy = [header, busy = std::move(deferred->if_busy)] {
            return std::get<Response>(with_header(busy(), header));
        };
    } else if (auto* upload = std::get_if<Upload>(&answer)) {
        upload->then = [header, then = std::move(upload->then)](std::string body) {
            return with_header(then(std::move(body)), header);
        };
        upload->if_too_large.headers.push_back(header);
    }
    return answer;
}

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

bool says_https(std::string_view forwarded_proto) {
    const std::vector<std::string_view> schemes = split_list(forwarded_proto);
    return !schemes.empty() && equal_ignoring_case(schemes.front(), "https");
}

Response plain_response(Status status, std::string_view line) {
    return {.status = status,
            .headers = {{"Content-Type", "text/plain; charset=utf-8"}, {"Cache-Control", "no-store"}},
            .body = make_body(std::string(line) + '\n')};
}

}  // namespace yard::server
