// open_options.h: how either kind of database is opened.
#pragma once

#include <functional>
#include <string>

namespace yard::storage {

/// Gets a message for the operator when a database is made or migrated.
using Notify = std::function<void(const std::string&)>;

struct OpenOptions {
    /// Whether to make it if there is none. A mistyped place must not pass for an empty database, so few commands do.
    bool may_create = true;
    /// Whether the caller holds the lock on SQLite's folder. Otherwise it is taken for as long as a migration needs
    /// it.
    bool is_locked = false;
    Notify notify = [](const std::string&) {};
};

}  // namespace yard::storage
