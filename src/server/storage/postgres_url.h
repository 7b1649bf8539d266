// postgres_url.h: keeps the password in a mistyped URL out of libpq's messages, which quote what they cannot use.
#pragma once

#include <string>

namespace yard::storage::postgres {

/// Throws StoreError, quoting nothing, if the URL is malformed or part of a password could be taken for something else.
void check_url(const std::string& url);

}  // namespace yard::storage::postgres
