#include "server/http/link.h"

#include <utility>

namespace yard::server {

std::expected<cipher::Accepted, Response> accept_link(const Request& request, cipher::Acceptor& acceptor) {
    const std::string answer = header_value(request.headers, answer_header);
    if (std::optional<cipher::Accepted> accepted = acceptor.accept(answer)) return std::move(*accepted);
    Response refusal = plain_response(answer.empty() ? Status::Unauthorized : Status::Forbidden,
                                      "Only this site's own nodes may connect.");
    if (answer.empty()) refusal.headers.emplace_back(std::string(challenge_header), acceptor.challenge());
    return std::unexpected(std::move(refusal));
}

}  // namespace yard::server
