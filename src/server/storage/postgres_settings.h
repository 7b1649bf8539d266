// postgres_settings.h: this program's defaults for libpq, which the URL, a service file and PG variables override.
#pragma once

#include <map>
#include <string>

struct pg_conn;

namespace yard::storage::postgres {

/// By libpq's keyword.
using Settings = std::map<std::string, std::string>;

/// What to add to the URL. TLS is verified unless the host is on a private network, which may take a look-up.
/// The first call sets environment variables, so make it before other threads read those.
[[nodiscard]] Settings settings_for(const std::string& url);

/// Never null, but perhaps not connected.
[[nodiscard]] pg_conn* connect(const std::string& url, const Settings& added);

}  // namespace yard::storage::postgres
