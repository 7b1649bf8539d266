// json_output.h: what a command prints for --json.
#pragma once

#include <cstdio>

#include <nlohmann/json.hpp>

namespace yard::cli {

using Json = nlohmann::ordered_json;

/// In ASCII, so that no player's words can steer the terminal.
inline void print_json(const Json& json) {
    std::puts(json.dump(2, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace).c_str());
}

}  // namespace yard::cli
