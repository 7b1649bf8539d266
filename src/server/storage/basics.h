// basics.h: the types that all parts of the store share.
#pragma once

#include <chrono>
#include <cstdint>
#include <stdexcept>

namespace yard::storage {

using Time = std::chrono::sys_seconds;
/// Ids are never used again, so one that outlives its row names nothing.
using AccountId = std::int64_t;
using RoomId = std::int64_t;
using MapId = std::int64_t;
using BoardId = std::int64_t;
using EntryId = std::int64_t;

/// Part of a list.
struct Slice {
    std::int64_t skip = 0;
    std::int64_t count = INT64_MAX;
};

/// How many things may be kept.
struct Quota {
    int in_all = 0;
    int per_maker = 0;
};

/// The database failed. The call changed nothing, unless it was only the answer to its commit that was lost.
class StoreError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

class DiskFull : public StoreError {
    using StoreError::StoreError;
};

}  // namespace yard::storage
