// announcement.h: what `serve` prints once it is listening.
#pragma once

#include "server/http/server.h"

namespace yard::cli {

/// What the host has to do for invitations to open on other machines.
[[nodiscard]] const char* sharing_advice();

/// The address, and for a server that needs players, how to get them.
void announce(const server::Options& options, const server::Server& listening, bool needs_players, bool as_json);

}  // namespace yard::cli
