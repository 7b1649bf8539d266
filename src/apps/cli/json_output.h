// json_output.h: what a command prints for --json.
#pragma once

#include <cstdio>

#include <nlohmann/json.hpp>

#include "engine/core/result.h"

namespace yard::cli {

using Json = nlohmann::ordered_json;

/// In ASCII, so that no player's words can steer the terminal.
inline void print_json(const Json& json) {
    std::puts(json.dump(2, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace).c_str());
}

/// As the exit status of a command, with the reason in the form that was asked for.
inline Result<int> refuse(const std::string& reason, bool as_json) {
    if (!as_json) return failure(reason);
    print_json({{"error", reason}});
    return 1;
}

}  // namespace yard::cli
