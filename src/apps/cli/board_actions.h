// board_actions.h: what `map` and `board` do and print. They reach a running server only through its database.
#pragma once

#include "engine/core/result.h"
#include "server/http/options.h"
#include "server/storage/basics.h"

namespace yard::cli {

[[nodiscard]] Result<void> list_maps(const server::Options& options, bool as_json);
[[nodiscard]] Result<void> remove_map(const server::Options& options, storage::MapId map);
/// On all the subject's boards, archived or not.
[[nodiscard]] Result<void> list_entries(const server::Options& options, const std::string& subject, bool as_json);
[[nodiscard]] Result<void> strike_entry(const server::Options& options, storage::EntryId entry);

}  // namespace yard::cli
