// serve.h: what `tinkeryard serve` does: runs the server until it is stopped.
#pragma once

#include "engine/core/result.h"
#include "server/http/options.h"

namespace yard::cli {

struct ServeFlags {
    bool as_json = false;
    bool opens_party = false;
};

[[nodiscard]] Result<void> serve(const server::Options& options, ServeFlags flags);

}  // namespace yard::cli
