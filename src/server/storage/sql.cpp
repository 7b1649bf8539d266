#include "server/storage/sql.h"

#include "engine/core/text.h"

namespace yard::storage::sql {

std::string placeholders(std::size_t count) {
    std::string list;
    for (std::size_t index = 0; index < count; ++index) list += index == 0 ? "?" : ", ?";
    return list;
}

std::size_t known_format(std::int64_t found, std::size_t newest) {
    const auto format = static_cast<std::size_t>(found);
    if (format <= newest) return format;
    throw StoreError(
        printed("it is in format %zu, from a newer Tinkeryard; this one reads up to format %zu", format, newest));
}

}  // namespace yard::storage::sql
