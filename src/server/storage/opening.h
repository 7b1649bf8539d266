// opening.h: what may be done to a database in opening it, whichever kind it is.
#pragma once

#include <functional>
#include <string>

namespace yard::storage {

/// Hears a sentence for whatever is made or changed.
using Tell = std::function<void(const std::string&)>;

struct Opening {
    /// Whether to make it if there is none. A mistyped place must not pass for an empty database, so few commands do.
    bool may_create = true;
    /// Whether the caller holds the claim on SQLite's folder. Otherwise it is taken for as long as a migration needs
    /// it.
    bool is_claimed = false;
    Tell tell = [](const std::string&) {};
};

}  // namespace yard::storage
