// store_access.h: what the commands that work on the database share.
#pragma once

#include <functional>

#include "engine/core/result.h"
#include "server/http/options.h"
#include "server/storage/store.h"

namespace yard::cli {

/// What to do where there is no database.
enum class IfMissing : std::uint8_t { Refuse, Create };

/// Opens the store that the options name. An error of the database's becomes a failure.
[[nodiscard]] Result<void> with_store(const server::Options& options,
                                      const std::function<Result<void>(storage::Store&)>& action,
                                      IfMissing if_missing = IfMissing::Refuse);

/// On standard error, which leaves standard output to what was asked for.
void notify_operator(const std::string& message);

/// In UTC.
[[nodiscard]] std::string iso_time(storage::Time time);

}  // namespace yard::cli
