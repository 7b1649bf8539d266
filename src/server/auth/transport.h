// transport.h: whether a secret may cross the connection that a request came by.
#pragma once

#include "server/http/message.h"
#include "server/http/urls.h"

namespace yard::auth {

/// True for HTTPS, and for plain HTTP within a private network.
[[nodiscard]] bool may_carry_secrets(const server::Request& request, const server::PublicUrl& site);
/// Logs the refusal, and gives the message for the player.
[[nodiscard]] std::string refuse_secrets(const server::Request& request, const server::PublicUrl& site);

}  // namespace yard::auth
