// refusal.h: why a request came to nothing, in words for the player.
#pragma once

#include <expected>

#include "server/http/message.h"

namespace yard::server {

struct Refusal {
    Status status;
    std::string message;
};

[[nodiscard]] inline std::unexpected<Refusal> refusal(Status status, std::string message) {
    return std::unexpected(Refusal{status, std::move(message)});
}

}  // namespace yard::server
