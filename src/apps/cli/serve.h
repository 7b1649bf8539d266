// serve.h: what `tinkeryard serve` does: runs the server until it is stopped.
#pragma once

#include "engine/core/result.h"
#include "server/http/options.h"

namespace yard::cli {

[[nodiscard]] Result<void> serve(const server::Options& options, bool as_json);

}  // namespace yard::cli
