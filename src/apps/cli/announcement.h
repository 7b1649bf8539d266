// announcement.h: what `serve` prints once it is listening.
#pragma once

#include "server/http/server.h"

namespace yard::cli {

/// What the host has to do for invitations to open on other machines.
[[nodiscard]] const char* sharing_advice();

/// The address, and how friends get in: by the party, if its code is not empty, or else for a server that needs
/// players, by accounts.
void announce(const server::Options& options, const server::Server& listening, bool needs_players,
              const std::string& party_code, bool as_json);

}  // namespace yard::cli
